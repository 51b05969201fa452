<script setup lang="ts">
import { formatPercent } from "@spotkick/report/table";
import { computed } from "vue";
import Report from "../parts/Report.vue";
import Status from "../parts/Status.vue";
import { useJob } from "../work/jobs.ts";
import { change, changeWithNotice, work } from "../work/work.ts";
import { PRESSURES, RULES } from "./choices.ts";
import Slider from "./Slider.vue";
import TypedScore from "./TypedScore.vue";

const TEAMS = ["A", "B"] as const;

const choices = computed(() => work.shootout);
const terms = computed(() => {
  const { a, b, rounds, pressure, mustScoreDrop } = choices.value;
  return {
    a,
    b,
    rounds,
    pressure: pressure === "must-score" ? `must-score:${mustScoreDrop}` : pressure,
  };
});
const solved = useJob("shootout", () => ({
  ...terms.value,
  rule: choices.value.rule,
  kicks: [...choices.value.kicks],
}));
const byRule = useJob("rules", () => terms.value);
const now = computed(() => solved.output);
const unused = computed(() =>
  solved.isCurrent() && now.value ? choices.value.kicks.length - now.value.kicks.length : 0,
);

const kicksOf = (team: string) =>
  now.value!.kicks.map((kick, at) => ({ ...kick, at })).filter((kick) => kick.team === team);
const score = computed(() => ({
  goals: now.value!.goals,
  taken: { A: kicksOf("A").length, B: kicksOf("B").length },
}));

const kick = (isGoal: boolean) => change("Added a kick", () => choices.value.kicks.push(isGoal));
const flip = (at: number) =>
  change("Changed a kick", () => choices.value.kicks.splice(at, 1, !choices.value.kicks[at]));

const percent = (share: number | null) => (share === null ? "" : formatPercent(share, 1));
const interval = ({ lower, upper }: { lower: number; upper: number }) =>
  upper - lower > 1e-9 ? `${percent(lower)} to ${percent(upper)}` : "";
</script>

<template>
  <div>
    <div class="squads">
      <section class="panel stack" aria-label="The kicks">
        <h2>The kicks</h2>
        <template v-if="now">
          <div v-for="team in TEAMS" :key="team" class="kicks" :data-team="team">
            <b>{{ team }} <span>{{ now.goals[team] }}</span></b>
            <button
              v-for="({ isGoal, at }, round) in kicksOf(team)"
              :key="at"
              type="button"
              :class="isGoal ? 'goal' : 'miss'"
              :aria-label="`${team}'s kick ${round + 1}: ${isGoal ? 'goal' : 'miss'}`"
              @click="flip(at)"
            >
              {{ isGoal ? "✓" : "✕" }}
            </button>
            <i v-for="left in Math.max(0, choices.rounds - kicksOf(team).length)" :key="left" />
          </div>
          <p v-if="now.next">
            {{ now.next.team }} to kick in round {{ now.next.round }}. A's chance of winning becomes
            {{ percent(now.next.ifScored) }} after a goal, and
            {{ percent(now.next.ifMissed) }} after a miss.
          </p>
          <p v-else>
            {{ now.winner }} has won.
            <template v-if="unused > 0"
              >Under this rule the shootout ends sooner, so the last {{ unused }} of your
              {{ choices.kicks.length }} kicks would not be taken.</template
            >
          </p>
        </template>
        <p class="actions">
          <button type="button" class="primary" :disabled="!now?.next" @click="kick(true)">
            Goal
          </button>
          <button type="button" class="primary" :disabled="!now?.next" @click="kick(false)">
            Miss
          </button>
          <button
            type="button"
            :disabled="choices.kicks.length === 0"
            @click="change('Took back a kick', () => choices.kicks.pop())"
          >
            Back
          </button>
          <button
            type="button"
            :disabled="choices.kicks.length === 0"
            @click="changeWithNotice('Cleared the kicks', () => choices.kicks.splice(0))"
          >
            Clear
          </button>
        </p>
        <TypedScore v-if="now" :terms :score />
      </section>
      <section class="panel stack" aria-label="The teams and the rule">
        <h2>The teams and the rule</h2>
        <Slider
          v-model="choices.a"
          label="Team A scores (kicks first)"
          :shown="formatPercent(choices.a)"
          :min="0.3"
          :max="0.99"
          :step="0.01"
        />
        <Slider
          v-model="choices.b"
          label="Team B scores"
          :shown="formatPercent(choices.b)"
          :min="0.3"
          :max="0.99"
          :step="0.01"
        />
        <Slider
          v-model="choices.rounds"
          label="Rounds before sudden death"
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
          v-model="choices.mustScoreDrop"
          label="Drop when the taker must score"
          :shown="formatPercent(choices.mustScoreDrop)"
          :min="0"
          :max="0.25"
          :step="0.01"
        />
      </section>
    </div>

    <Status :job="solved" doing="Solving" />
    <section v-if="now" class="panel">
      <Report :html="now.plot" />
      <p class="aside">The same in a terminal: <code>{{ now.command }}</code></p>
    </section>
    <section v-if="byRule.output" class="panel" :class="{ outdated: byRule.status === 'running' }">
      <h2>Under each rule</h2>
      <table>
        <thead>
          <tr>
            <th>Rule</th>
            <th class="number">A wins, from the start</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in byRule.output" :key="row.rule">
            <td>{{ RULES[row.rule] }}</td>
            <td class="number">{{ percent(row.winA) }} <small>{{ interval(row) }}</small></td>
          </tr>
        </tbody>
      </table>
    </section>
    <div v-if="now" class="bar odds" aria-live="polite" :style="{ '--share': percent(now.winA) }">
      <span
        >A wins <output>{{ percent(now.winA) }}</output>
        <small class="interval">{{ interval(now) }}</small></span
      >
      <span>B wins <b>{{ percent(1 - now.winA) }}</b></span>
    </div>
  </div>
</template>
