<script setup lang="ts">
import { counted } from "@spotkick/core";
import { computed, watch } from "vue";
import type { Input } from "../jobs/read.ts";
import Choice from "../parts/Choice.vue";
import Notes from "../parts/Notes.vue";
import Report from "../parts/Report.vue";
import Status from "../parts/Status.vue";
import type { Facts } from "../work/input.ts";
import { download, useJob } from "../work/jobs.ts";
import { changeWithNotice, isEqual, snapshot, work } from "../work/work.ts";
import { examplesFor } from "./examples.ts";
import Inspect from "./Inspect.vue";
import { OWN_MODEL } from "./own-model.ts";

const { input, facts } = defineProps<{ input: Input; facts: Facts }>();

const examples = computed(() => examplesFor(facts, work.models.kind));
const text = computed({
  get: () => work.models.typed[work.models.kind] ?? examples.value[0]!.text,
  set: (typed) => Object.assign(work.models.typed, { [work.models.kind]: typed }),
});
const rivals = computed({
  get: () => work.models.rivals ?? ["pooled", facts.usualModel],
  set: (ids) => Object.assign(work.models, { rivals: ids }),
});
const model = computed(() => ({ kind: work.models.kind, text: text.value }));
const isChosen = computed({
  get: () => work.models.chosen === OWN_MODEL && isEqual(work.models.own, model.value),
  set: (uses) =>
    Object.assign(work.models, uses ? { chosen: OWN_MODEL, own: model.value } : { chosen: "" }),
});

// Results and errors are shown only for the very model and rivals that are on the screen.
const onScreen = computed(() => JSON.stringify([model.value, rivals.value]));
const fit = useJob("fit", () =>
  work.view.compared === onScreen.value ? { input, model: model.value } : undefined,
);
const comparison = computed(() => {
  const [{ leaveOut }, { knownBefore }] = [work.models, work.view];
  return {
    input,
    ...snapshot({ model: model.value, rivals: rivals.value, knownBefore }),
    leaveOut: facts.hasKicks ? leaveOut : "taker",
  };
});
const compare = useJob("compare", () =>
  fit.output && fit.isCurrent() ? comparison.value : undefined,
);
const saving = useJob("saveScores");
const saveScores = async () => download("scores.csv", await saving.run(comparison.value));
watch(
  () => fit.output,
  (fitted) => {
    // Trying a model must not replace the user's model that the ranking and the plan are using.
    if (fitted && work.models.chosen !== OWN_MODEL) work.models.own = model.value;
  },
);

function run() {
  work.view.compared = onScreen.value;
  for (const job of [fit, compare]) if (job.status === "stopped") job.again();
}

const startFrom = (example: string) =>
  changeWithNotice("Replaced the model with an example", () => {
    text.value = example;
  });
</script>

<template>
  <section class="panel stack">
    <Choice
      v-model="work.models.kind"
      label="Written as"
      :choices="[
        ['formula', 'A formula'],
        ['equations', 'Equations'],
      ]"
    />
    <textarea
      v-model="text"
      class="code"
      aria-label="Your model"
      :rows="Math.max(2, text.split('\n').length + 1)"
      :wrap="work.models.kind === 'formula' ? 'soft' : 'off'"
      spellcheck="false"
      autocapitalize="off"
      @keydown.ctrl.enter="run"
      @keydown.meta.enter="run"
    />
    <p v-if="facts.columns.length > 0" class="aside">
      Your columns: {{ facts.columns.join(", ") }}.
    </p>
    <p class="actions">
      <span class="aside">Examples:</span>
      <button
        v-for="example in examples"
        :key="example.question"
        type="button"
        class="link"
        @click="startFrom(example.text)"
      >
        {{ example.question }}
      </button>
    </p>
    <details>
      <summary>Compare it with {{ counted(rivals.length, "built-in model") }}</summary>
      <label v-for="{ id, description } in facts.models" :key="id" class="check">
        <input v-model="rivals" type="checkbox" :value="id">
        <span><b>{{ id }}</b>: {{ description }}</span>
      </label>
      <Choice
        v-if="facts.hasKicks"
        v-model="work.models.leaveOut"
        label="Score each model by leaving out"
        :choices="[
          ['taker', 'One taker'],
          ['kick', 'One kick'],
        ]"
      />
    </details>
    <p><button type="button" class="primary" @click="run">Fit and compare</button></p>
  </section>
  <Status :job="fit" doing="Fitting" />
  <section v-if="fit.output" class="panel parameters">
    <h2>The fit</h2>
    <Notes :notes="fit.output.notes" />
    <Inspect :key="onScreen" :input :model :columns="facts.columns" :effects="fit.output.effects" />
    <h3>Its parameters</h3>
    <Report :html="fit.output.html" />
    <label class="check"
      ><input v-model="isChosen" type="checkbox"> Use this model to rank, scout and plan</label
    >
  </section>
  <Status :job="compare" doing="Comparing models" />
  <section
    v-if="compare.output"
    class="panel leaderboard"
    :class="{ outdated: compare.status === 'running' }"
  >
    <h2>Which forecasts best?</h2>
    <Report :html="compare.output.html" />
    <label
      v-for="column in new Set([...compare.output.suspects, ...work.view.knownBefore])"
      :key="column"
      class="check"
    >
      <input v-model="work.view.knownBefore" type="checkbox" :value="column"> I am sure that
      {{ column }} was known before each kick
    </label>
    <p><button type="button" @click="saveScores">Save the leave-one-out scores as CSV</button></p>
    <Status :job="saving" doing="Saving" />
  </section>
</template>
