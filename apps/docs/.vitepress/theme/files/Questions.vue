<script setup lang="ts">
import type { Question, Setting } from "@spotkick/core";
import type { Failure } from "../jobs/failure.ts";
import Problem from "../work/Problem.vue";
import { choiceLabel, describeAnswer } from "./answers.ts";

defineProps<{ failure: Failure }>();
const emit = defineEmits<{ answer: [settings: Setting[]] }>();

const settingOf = ({ option, key, choices }: Question, choice = 0): Setting => ({
  option,
  key,
  value: choices[choice] ?? true,
});

function choose(question: Question, { target }: Event) {
  emit("answer", [settingOf(question, (target as HTMLSelectElement).selectedIndex - 1)]);
}
</script>

<template>
  <Problem :message="failure.message" />
  <p v-if="failure.tries?.length" class="actions">
    <button
      v-for="(settings, rank) in failure.tries"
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
