<script setup lang="ts">
import { ignoreDoubleTap } from "../work/taps.ts";

defineProps<{ what: string }>();
const emit = defineEmits<{ remove: [] }>();
</script>

<template>
  <button
    type="button"
    class="quiet remove"
    :aria-label="`Remove ${what}`"
    @click="ignoreDoubleTap($event, () => emit('remove'))"
  >
    ✕
  </button>
</template>
