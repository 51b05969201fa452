<script setup lang="ts">
import { once } from "../work/taps.ts";

defineProps<{ what: string }>();
const emit = defineEmits<{ remove: [] }>();
</script>

<template>
  <button
    type="button"
    class="quiet remove"
    :aria-label="`Remove ${what}`"
    @click="once($event, () => emit('remove'))"
  >
    ✕
  </button>
</template>
