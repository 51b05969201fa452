<script setup lang="ts">
import { watch } from "vue";
import { notice, undo } from "../work/work.ts";

const SHOWN_MS = 8000;

watch(notice, (_now, _before, onCleanup) => {
  const timer = setTimeout(() => {
    notice.value = undefined;
  }, SHOWN_MS);
  onCleanup(() => clearTimeout(timer));
});

addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey;
  // A text box has an undo of its own.
  if (isUndo && !(event.target as Element).matches("input, textarea")) undo();
});
</script>

<template>
  <div aria-live="polite">
    <p v-if="notice" class="notice">
      <span>{{ notice.text }}</span>
      <button v-if="notice.canUndo" type="button" @click="undo">Undo</button>
    </p>
  </div>
</template>
