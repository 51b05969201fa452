<script setup lang="ts">
import { ref } from "vue";
import type { FitView } from "../jobs/compare.ts";
import type { Input } from "../jobs/read.ts";
import Report from "../parts/Report.vue";
import Status from "../parts/Status.vue";
import { useJob } from "../work/jobs.ts";
import type { WrittenModel } from "../work/schema.ts";

const { input, model, columns, effects } = defineProps<{
  input: Input;
  model: WrittenModel;
  columns: string[];
  effects: string[];
}>();

const written = model.text.split(/[^\p{L}\p{N}_]+/u);
const isCircumstance = (column: string) => !["taker", "keeper", "outcome"].includes(column);
const views = [
  ...columns
    .filter((name) => isCircumstance(name) && written.includes(name))
    .map((name) => ({ kind: "along", name, label: `The chance of a goal by ${name}` })),
  ...effects.map((name) => ({ kind: "effects", name, label: `The effect of each ${name}` })),
  ...columns
    .filter(isCircumstance)
    .map((name) => ({ kind: "check", name, label: `Real and expected goals, by ${name}` })),
] as (FitView & { label: string })[];

const chosen = ref(0);
const view = useJob("inspect", () => {
  const shown = views[chosen.value];
  return shown && { input, model, kind: shown.kind, name: shown.name };
});
</script>

<template>
  <template v-if="views.length > 0">
    <label>
      Show
      <select v-model="chosen">
        <option v-for="({ label }, at) in views" :key="label" :value="at">{{ label }}</option>
      </select>
    </label>
    <Status :job="view" doing="Drawing" quiet />
    <Report
      v-if="view.output"
      :html="view.output"
      :class="{ outdated: view.status === 'running' }"
    />
  </template>
</template>
