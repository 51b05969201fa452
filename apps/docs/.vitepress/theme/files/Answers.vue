<script setup lang="ts">
import type { Setting } from "@spotkick/core";
import { describeAnswer } from "./answers.ts";

const answers = defineModel<Setting[]>({ required: true });
</script>

<template>
  <p v-if="answers.length > 0" class="actions">
    <button
      v-for="(answer, at) in answers"
      :key="at"
      type="button"
      class="button chip"
      :aria-label="`Take back: ${describeAnswer(answer)}`"
      @click="answers = answers.toSpliced(at, 1)"
    >
      {{ describeAnswer(answer) }} ✕
    </button>
  </p>
</template>
