<script setup lang="ts">
import { computed } from "vue";
import Drawn from "../Drawn.vue";
import type { Input } from "../jobs/read.ts";
import type { OutputOf } from "../jobs/worker.ts";
import { plain, useJob } from "../work/jobs.ts";
import { kept } from "../work/kept.ts";
import Status from "../work/Status.vue";
import { EXAMPLES, ownModel } from "./own-model.ts";

const props = defineProps<{ input: Input; facts: NonNullable<OutputOf<"read">["facts"]> }>();

const text = computed({
  get: () => {
    const { kind, texts } = ownModel.value;
    return texts[kind] ?? EXAMPLES[props.facts.hasKicks ? "kicks" : "totals"][kind];
  },
  set: (typed) => {
    ownModel.value.texts[ownModel.value.kind] = typed;
  },
});
const rivals = computed({
  get: () => ownModel.value.rivals ?? ["pooled", props.facts.usualModel],
  set: (ids) => {
    ownModel.value.rivals = ids;
  },
});

const fit = useJob("fit");
const compare = useJob("compare");
const last = kept<{
  files?: string;
  model?: string;
  fit?: OutputOf<"fit">;
  board?: OutputOf<"compare">;
}>("model results", {});
const results = computed(() =>
  last.value.files === JSON.stringify(props.input) ? last.value : {},
);

async function run() {
  const model = { kind: ownModel.value.kind, text: text.value };
  const request = { input: props.input, model };
  compare.clear();
  last.value = {};
  const fitted = await fit.run(request);
  if (!fitted) return;
  ownModel.value.tried = model;
  last.value = { files: JSON.stringify(request.input), model: model.text, fit: fitted };
  last.value.board = await compare.run({ ...request, rivals: plain(rivals.value) });
}
</script>

<template>
  <div class="controls">
    <label class="check"
      ><input v-model="ownModel.kind" type="radio" value="equations"> Equations</label
    >
    <label class="check"
      ><input v-model="ownModel.kind" type="radio" value="formula"> A formula</label
    >
    <textarea
      v-model="text"
      class="whole code"
      aria-label="Your model"
      :rows="Math.max(3, text.split('\n').length + 1)"
      :wrap="ownModel.kind === 'formula' ? 'soft' : 'off'"
      spellcheck="false"
      autocapitalize="off"
      @keydown.ctrl.enter="run"
      @keydown.meta.enter="run"
    />
    <details class="whole">
      <summary>Against {{ rivals.join(", ") || "no other model" }}</summary>
      <label v-for="{ id, description } in facts.models" :key="id" class="check">
        <input v-model="rivals" type="checkbox" :value="id">
        <span><b>{{ id }}</b>: {{ description }}</span>
      </label>
    </details>
  </div>
  <p class="actions">
    <button type="button" class="button primary" @click="run">Fit and compare</button>
  </p>
  <Status :job="fit" doing="Fitting" />
  <template v-if="results.fit">
    <p v-if="results.model !== text" class="custom-block warning">
      These results are for the model as it was last fitted.
    </p>
    <h2>The fit</h2>
    <p v-for="warning in results.fit.warnings" :key="warning" class="custom-block warning">
      {{ warning }}
    </p>
    <div class="report parameters" v-html="results.fit.html" />
  </template>
  <Status :job="compare" doing="Comparing models" at-once />
  <p v-if="results.fit && !results.board && compare.status === 'idle' && !compare.failure">
    The comparison was cut short. Choose "Fit and compare" for the leaderboard.
  </p>
  <template v-if="results.board">
    <h2>The leaderboard</h2>
    <div class="report leaderboard" v-html="results.board.html" />
    <Drawn :plot="results.board.plot" />
  </template>
</template>
