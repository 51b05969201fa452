<script setup lang="ts">
import type { Question, Setting } from "@spotkick/core";
import { computed } from "vue";
import type { Failure } from "../jobs/failure.ts";
import Problem from "../work/Problem.vue";
import { choiceLabel, describeAnswer } from "./answers.ts";

const props = defineProps<{ failure: Failure }>();
const emit = defineEmits<{ answer: [settings: Setting[]] }>();

const settingOf = ({ option, key, choices }: Question, choice = 0): Setting => ({
  option,
  key,
  value: choices[choice] ?? true,
});

/** A likely answer that has a button below needs no second one, which would only urge it. */
const tries = computed(() => {
  const { questions = [], tries = [] } = props.failure;
  const buttons = questions
    .filter(({ choices }) => choices.length < 2)
    .map((one) => describeAnswer(settingOf(one)));
  return tries.filter(
    (settings) => !settings.every((one) => buttons.includes(describeAnswer(one))),
  );
});

function choose(question: Question, { target }: Event) {
  emit("answer", [settingOf(question, (target as HTMLSelectElement).selectedIndex - 1)]);
}
</script>

<template>
  <Problem :message="failure.message" />
  <p v-if="tries.length > 0" class="actions">
    <button
      v-for="(settings, rank) in tries"
      :key="rank"
      type="button"
      class="button"
      :class="{ primary: rank === 0 }"
      @click="emit('answer', settings)"
    >
      {{ settings.map(describeAnswer).join(". ") }}
    </button>
  </p>
  <div v-if="failure.questions?.length" class="controls">
    <template v-for="question in failure.questions" :key="JSON.stringify(question)">
      <label v-if="question.choices.length > 1">
        {{ question.text }}
        <select @change="choose(question, $event)">
          <option disabled selected>Choose…</option>
          <option v-for="choice in question.choices" :key="choice">
            {{ choiceLabel(question.option, choice) }}
          </option>
        </select>
      </label>
      <div v-else class="field">
        {{ question.text }}
        <button type="button" class="button" @click="emit('answer', [settingOf(question)])">
          {{ describeAnswer(settingOf(question)) }}
        </button>
      </div>
    </template>
  </div>
</template>
