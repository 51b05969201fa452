<script setup lang="ts">
import { endingsPlot } from "@spotkick/report";
import { formatPercent } from "@spotkick/report/table";
import { computed, reactive, watch } from "vue";
import LiveFigure from "../LiveFigure.vue";
import { type Choices, explore, RULES } from "./explore.ts";
import Slider from "./Slider.vue";

const choices = reactive<Choices>({
  a: 0.78,
  b: 0.74,
  rounds: 5,
  rule: "abab",
  pressure: "none",
  nerves: 0.1,
  kicks: [],
});
const result = computed(() => explore(choices));
const next = computed(() => result.value.solution?.next);
const figure = computed(() => result.value.solution && endingsPlot(result.value.solution));
const percent = (share: number | null) => (share === null ? "" : formatPercent(share, 1));

// The kicks so far belong to one order of kicking.
watch([() => choices.rule, () => choices.rounds], () => choices.kicks.splice(0));
</script>

<template>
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
        <option v-for="rule in RULES" :key="rule">{{ rule }}</option>
      </select>
    </label>
    <label>
      Pressure
      <select v-model="choices.pressure">
        <option>none</option>
        <option>must-score</option>
        <option>sartor</option>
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

  <p v-if="result.error" class="custom-block danger" role="alert">{{ result.error }}</p>
  <template v-if="result.solution && figure">
    <div class="odds" aria-live="polite">
      <span>A wins <output>{{ percent(result.solution.winA) }}</output></span>
      <b>{{ result.solution.goals.A }} – {{ result.solution.goals.B }}</b>
      <span>B wins <b>{{ percent(1 - result.solution.winA) }}</b></span>
    </div>
    <div class="bar"><div :style="{ width: percent(result.solution.winA) }" /></div>

    <div class="kick">
      <button
        type="button"
        class="button primary"
        :disabled="!next"
        @click="choices.kicks.push(true)"
      >
        Goal
      </button>
      <button
        type="button"
        class="button primary"
        :disabled="!next"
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
      <span v-if="next">
        {{ next.team }} to kick in round {{ next.round }}. A goal puts A on
        {{ percent(next.ifScored) }}, a miss on {{ percent(next.ifMissed) }}.
      </span>
      <span v-else>{{ result.solution.winner }} has won.</span>
    </div>

    <LiveFigure :figure />
    <p>The same in a terminal: <code>{{ result.command }}</code></p>
    <table>
      <thead>
        <tr>
          <th>Rule</th>
          <th>A wins, from the start</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ rule, winA } in result.byRule" :key="rule">
          <td><code>{{ rule }}</code></td>
          <td class="number">{{ formatPercent(winA, 2) }}</td>
        </tr>
      </tbody>
    </table>
  </template>
</template>

<style scoped>
.odds {
  display: flex;
  justify-content: space-between;
  align-items: baseline;
  margin-top: 24px;
  font-variant-numeric: tabular-nums;
}
.odds b,
.odds output {
  font-size: clamp(18px, 5vw, 26px);
  font-weight: 650;
}
.bar {
  margin: 8px 0 16px;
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
