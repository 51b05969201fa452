<script setup lang="ts">
// Shows why a file could not be read, and asks the first of the error's questions.
import type { Question, Setting } from "@spotkick/core";
import type { Preview } from "@spotkick/data";
import { computed } from "vue";
import type { Failure } from "../jobs/failure.ts";
import Problem from "../parts/Problem.vue";
import Ask from "./Ask.vue";
import { choiceLabel, describeAnswer } from "./answers.ts";
import Rows from "./Rows.vue";

const props = defineProps<{ failure: Failure; previews?: Preview[]; waits?: boolean }>();
const emit = defineEmits<{ answer: [settings: Setting[]] }>();

const describe = (settings: Setting[]) => settings.map(describeAnswer).join(". ");
const offer = (settings: Setting[], label = describe(settings)) => ({
  label,
  isLikely: describe(settings) === describe(props.failure.tries?.[0] ?? []),
  give: () => emit("answer", settings),
});

function answersTo({ option, key, choices }: Question) {
  if (choices.length < 2) return [offer([{ option, key, value: choices[0] ?? true }])];
  return choices.map((value) => offer([{ option, key, value }], choiceLabel(option, value)));
}

const asked = computed(() => {
  const { questions: [first, ...others] = [], tries = [] } = props.failure;
  // A question with one answer is an alternative to the first question, so it becomes one more button. Other questions are asked later.
  const ways = others.filter(({ choices }) => choices.length < 2);
  const isOffered = ([only, ...more]: Setting[]) =>
    more.length === 0 &&
    [first, ...ways].some((it) => it?.option === only!.option && it.key === only!.key);
  const answers = [
    ...(first ? answersTo(first) : []),
    ...ways.flatMap(answersTo),
    ...tries.filter((settings) => !isOffered(settings)).map((settings) => offer(settings)),
  ];
  if (answers.length === 0) return undefined;
  // The error's message covers all of its questions, so it is folded away until the last one.
  const isLast = ways.length === others.length;
  return {
    question: first?.text ?? "How should this file be read?",
    answers,
    about: isLast ? props.failure.message : props.failure.file,
  };
});
</script>

<template>
  <Ask v-if="asked" :key="JSON.stringify(failure)" v-bind="asked" :waits>
    <details v-if="asked.about !== failure.message">
      <summary>Why am I asked this?</summary>
      <p class="aside">{{ failure.message }}</p>
    </details>
    <Rows :previews="previews ?? []" />
  </Ask>
  <template v-else>
    <Problem :message="failure.message" />
    <Rows :previews="previews ?? []" />
  </template>
</template>
