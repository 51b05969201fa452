<script setup lang="ts">
// Asks any question about left and right. Only scouting and the keeper's card need the answer, so it appears on those screens.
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
