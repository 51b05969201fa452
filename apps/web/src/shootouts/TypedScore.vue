<script setup lang="ts">
import type { Score } from "@spotkick/shootout";
import { ref, watch } from "vue";
import type { ShootoutSettings } from "../jobs/shootout.ts";
import Status from "../parts/Status.vue";
import { useJob } from "../work/jobs.ts";
import { change, snapshot, work } from "../work/work.ts";

const props = defineProps<{ terms: ShootoutSettings; score: Score }>();
const typed = ref(snapshot(props.score));
const reaching = useJob("reachScore");

watch(
  () => JSON.stringify(props.score),
  () => {
    typed.value = snapshot(props.score);
  },
);
watch(() => JSON.stringify([typed.value, props.terms, work.shootout.rule]), reaching.clear);

async function reach() {
  const kicks = await reaching.run({
    ...props.terms,
    rule: work.shootout.rule,
    score: snapshot(typed.value),
  });
  if (kicks) change("Typed a score", () => Object.assign(work.shootout, { kicks }));
}
</script>

<template>
  <details>
    <summary>Type a score</summary>
    <form class="stack" @submit.prevent="reach">
      <p v-for="team in ['A', 'B'] as const" :key="team" class="actions sentence">
        {{ team }} scored
        <input
          v-model.number="typed.goals[team]"
          type="number"
          min="0"
          required
          :aria-label="`${team}'s goals`"
        >
        of
        <input
          v-model.number="typed.taken[team]"
          type="number"
          min="0"
          required
          :aria-label="`${team}'s kicks`"
        >
      </p>
      <p><button type="submit">Go to this score</button></p>
      <Status :job="reaching" doing="Solving" />
      <p class="aside">
        The goals are placed as early as possible. Choose a kick above to switch it between goal and
        miss.
      </p>
    </form>
  </details>
</template>
