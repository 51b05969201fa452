<script setup lang="ts">
import { formatPercent } from "@spotkick/report/table";
import { computed } from "vue";
import Drawn from "../Drawn.vue";
import { useJob } from "../work/jobs.ts";
import { kept } from "../work/kept.ts";
import Status from "../work/Status.vue";
import { PRESSURES, RULES } from "./choices.ts";
import Slider from "./Slider.vue";

const choices = kept("shootout", {
  a: 0.78,
  b: 0.74,
  rounds: 5,
  rule: "abab",
  pressure: "none",
  /** What a taker loses when a miss would lose the shootout. */
  nerves: 0.1,
  kicks: [] as boolean[],
});
const terms = computed(() => {
  const { a, b, rounds, pressure, nerves } = choices.value;
  return { a, b, rounds, pressure: pressure === "must-score" ? `must-score:${nerves}` : pressure };
});
const solved = useJob("shootout", () => ({
  ...terms.value,
  rule: choices.value.rule,
  kicks: [...choices.value.kicks],
}));
const byRule = useJob("rules", () => terms.value);
const now = computed(() => solved.output);
const unused = computed(() =>
  solved.status === "idle" && now.value ? choices.value.kicks.length - now.value.kicks.length : 0,
);

const percent = (share: number | null) => (share === null ? "" : formatPercent(share, 1));
const interval = ({ lower, upper }: { lower: number; upper: number }) =>
  upper - lower > 1e-9 ? `${percent(lower)} to ${percent(upper)}` : "";
</script>

<template>
  <div v-if="now" class="score" aria-live="polite">
    <div class="odds">
      <span>A wins <output>{{ percent(now.winA) }}</output></span>
      <b>{{ now.goals.A }}–{{ now.goals.B }}</b>
      <span>B <b>{{ percent(1 - now.winA) }}</b></span>
    </div>
    <div class="bar"><div :style="{ width: percent(now.winA) }" /></div>
    <small v-if="interval(now)" class="interval"
      >95% interval {{ interval(now) }}, from the doubt about the pressure.</small
    >
  </div>
  <Status :job="solved" doing="Solving" />
  <div class="kick">
    <button
      type="button"
      class="button primary"
      :disabled="!now?.next"
      @click="choices.kicks.push(true)"
    >
      Goal
    </button>
    <button
      type="button"
      class="button primary"
      :disabled="!now?.next"
      @click="choices.kicks.push(false)"
    >
      Miss
    </button>
    <button
      type="button"
      class="button"
      :disabled="choices.kicks.length === 0"
      @click="choices.kicks.pop()"
    >
      Undo
    </button>
    <button
      type="button"
      class="button"
      :disabled="choices.kicks.length === 0"
      @click="choices.kicks = []"
    >
      Clear
    </button>
    <span v-if="now?.next">
      {{ now.next.team }} to kick in round {{ now.next.round }}. A goal puts A on
      {{ percent(now.next.ifScored) }}, a miss on {{ percent(now.next.ifMissed) }}.
    </span>
    <span v-else-if="now">
      {{ now.winner }} has won.
      <template v-if="unused > 0"
        >Under these rules, that is before the last {{ unused }} of your
        {{ choices.kicks.length }} kicks.</template
      >
    </span>
  </div>
  <div class="controls">
    <Slider
      v-model="choices.a"
      label="A scores"
      :shown="formatPercent(choices.a)"
      :min="0.3"
      :max="0.99"
      :step="0.01"
    />
    <Slider
      v-model="choices.b"
      label="B scores"
      :shown="formatPercent(choices.b)"
      :min="0.3"
      :max="0.99"
      :step="0.01"
    />
    <Slider
      v-model="choices.rounds"
      label="Regular rounds"
      :shown="`${choices.rounds}`"
      :min="1"
      :max="10"
      :step="1"
    />
    <label>
      Rule
      <select v-model="choices.rule">
        <option v-for="(label, id) in RULES" :key="id" :value="id">{{ label }}</option>
      </select>
    </label>
    <label>
      Pressure
      <select v-model="choices.pressure">
        <option v-for="(label, id) in PRESSURES" :key="id" :value="id">{{ label }}</option>
      </select>
    </label>
    <Slider
      v-if="choices.pressure === 'must-score'"
      v-model="choices.nerves"
      label="Drop if he must score"
      :shown="formatPercent(choices.nerves)"
      :min="0"
      :max="0.25"
      :step="0.01"
    />
  </div>

  <template v-if="now">
    <Drawn :plot="now.plot" />
    <p>The same in a terminal: <code>{{ now.command }}</code></p>
  </template>
  <table v-if="byRule.output" :class="{ outdated: byRule.status === 'running' }">
    <thead>
      <tr>
        <th>Rule</th>
        <th>A wins, from the start</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in byRule.output" :key="row.rule">
        <td><code>{{ row.rule }}</code> {{ row.description }}</td>
        <td class="number">{{ percent(row.winA) }} <small>{{ interval(row) }}</small></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
/* It stays in sight while the sliders move. */
.score {
  position: sticky;
  top: 48px;
  z-index: 1;
  padding: 8px 0;
  background: var(--vp-c-bg);
}
@media (min-width: 960px) {
  .score {
    top: 112px;
  }
}
@media (min-width: 1280px) {
  .score {
    top: var(--vp-nav-height);
  }
}
small {
  display: block;
  color: var(--vp-c-text-2);
  line-height: 1.4;
}
.outdated {
  opacity: 0.45;
}
.odds {
  display: flex;
  justify-content: space-between;
  align-items: baseline;
  font-variant-numeric: tabular-nums;
}
.odds b,
.odds output {
  font-size: clamp(18px, 5vw, 26px);
  font-weight: 650;
}
.bar {
  margin: 6px 0;
  overflow: hidden;
  border-radius: 6px;
  background: #e07b16;
}
.bar div {
  height: 12px;
  background: #2f7fd1;
}
.kick {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: center;
  font-size: 14px;
}
</style>
