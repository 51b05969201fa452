<script setup lang="ts">
import type { Setting, SquadMember } from "@spotkick/core";
import { ref } from "vue";
import { withAnswers } from "../files/answers.ts";
import Questions from "../files/Questions.vue";
import Rows from "../files/Rows.vue";
import type { Input } from "../jobs/read.ts";
import type { InputOf } from "../jobs/worker.ts";
import { useJob } from "../work/jobs.ts";
import Status from "../work/Status.vue";

const props = defineProps<{ input: Input }>();
const emit = defineEmits<{ read: [squad: SquadMember[]] }>();
const reading = useJob("readSquad");
const pasted = ref("");
const details = ref<HTMLDetailsElement>();
let list: InputOf<"readSquad">["list"];

async function read(given: typeof list) {
  list = given;
  const squad = (await reading.run({ input: props.input, list }))?.squad;
  if (!squad) return;
  emit("read", squad);
  details.value!.open = false;
}

const readPasted = () =>
  read({ name: "The pasted list", content: new Blob([pasted.value]), answers: [], isPasted: true });
const answer = (settings: Setting[]) =>
  read({ ...list, answers: withAnswers(list.answers, settings) });

function choose({ target }: Event) {
  const chooser = target as HTMLInputElement;
  const [content] = chooser.files ?? [];
  if (content) read({ name: content.name, content, answers: [] });
  chooser.value = "";
}
</script>

<template>
  <details ref="details">
    <summary>Paste a list, or choose a file</summary>
    <label>
      A name on each line, as in "1 Manuel Neuer (GK)", with "Subs:" above the bench. Or a table
      with a header. It replaces the list below.
      <textarea v-model="pasted" rows="5" spellcheck="false" />
    </label>
    <p class="actions">
      <button type="button" class="button primary" :disabled="!pasted.trim()" @click="readPasted">
        Use this list
      </button>
      <input type="file" aria-label="A squad file" @change="choose">
    </p>
    <Status :job="reading" doing="Reading" />
    <template v-if="reading.output?.failure">
      <Questions :failure="reading.output.failure" @answer="answer" />
      <Rows :previews="reading.output.previews" />
    </template>
  </details>
</template>

<style scoped>
input {
  max-width: 100%;
}
</style>
