<script setup lang="ts">
// Asks how to read a squad file and whose squad it is, then fills that team's list.
import { listed, type Setting } from "@spotkick/core";
import { computed, watchEffect } from "vue";
import Status from "../parts/Status.vue";
import { setSquad } from "../plan/squads.ts";
import { contents } from "../work/contents.ts";
import { listFile } from "../work/files.ts";
import { ready } from "../work/input.ts";
import { useJob } from "../work/jobs.ts";
import type { Work } from "../work/schema.ts";
import { change, changeWithNotice, snapshot, work } from "../work/work.ts";
import Ask from "./Ask.vue";
import { withAnswers } from "./answers.ts";
import Questions from "./Questions.vue";

const { list } = defineProps<{ list: Work["lists"][number] }>();

const reading = useJob("readSquad", () =>
  contents.has(list.id)
    ? { input: list.side && ready.value?.input, list: snapshot(list) }
    : undefined,
);
const read = computed(() => (reading.isCurrent() ? reading.output : undefined));

function close() {
  work.lists = work.lists.filter(({ id }) => id !== list.id);
}

const leaveOut = () => changeWithNotice(`Left out ${list.name}`, close);

watchEffect(() => {
  const { squad, team } = read.value ?? {};
  if (!squad || !list.side) return;
  setSquad(list.side, squad, team);
  close();
});

const answer = (settings: Setting[]) =>
  Object.assign(list, { answers: withAnswers(list.answers, settings) });

const answers = [
  { label: "Ours", give: () => Object.assign(list, { side: "us" }) },
  { label: "The opponent's", give: () => Object.assign(list, { side: "them" }) },
  {
    label: "It is not a squad",
    give() {
      change(`Added ${list.name}`, () =>
        listFile({ id: list.id, name: list.name, answers: [], role: "matches" }),
      );
      close();
    },
  },
];
</script>

<template>
  <Status :job="reading" doing="Reading" />
  <Questions
    v-if="read?.failure"
    :failure="read.failure"
    :previews="read.previews"
    @answer="answer"
  />
  <Ask
    v-else-if="read && !list.side"
    :question="`Whose squad is ${list.name}?`"
    :about="`It lists ${listed(
      read.squad.map(({ player }) => player),
      4,
    )}.`"
    :answers
  />
  <p v-if="read">
    <button type="button" class="link" @click="leaveOut">Leave this file out</button>
  </p>
</template>
