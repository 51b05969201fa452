<script setup lang="ts">
// A doubt about left and right holds up only what needs sides, so it is asked there.
import { answer, reading } from "../work/input.ts";
import Questions from "./Questions.vue";
</script>

<template>
  <Questions
    v-if="reading.output?.failure"
    :failure="reading.output.failure"
    waits
    @answer="answer(reading.output.failure.file, $event)"
  />
</template>
