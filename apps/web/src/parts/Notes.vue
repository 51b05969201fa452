<script setup lang="ts">
// Shows the short form of each important note, and the full notes under "More detail".
import type { Note } from "@spotkick/report/table";
import { computed } from "vue";

const props = defineProps<{ notes: readonly Note[] }>();
const brief = computed(() => props.notes.flatMap(({ brief }) => brief ?? []));
const details = computed(() => props.notes.filter(({ text, brief }) => text !== brief));
</script>

<template>
  <p v-for="text in brief" :key="text" class="note">{{ text }}</p>
  <details v-if="details.length > 0">
    <summary>More detail</summary>
    <p v-for="{ text } in details" :key="text" class="aside">{{ text }}</p>
  </details>
</template>
