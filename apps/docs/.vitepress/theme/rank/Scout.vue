<script setup lang="ts">
import { onMounted, ref } from "vue";
import type { InputOf } from "../jobs/worker.ts";
import { download, useJob } from "../work/jobs.ts";
import Status from "../work/Status.vue";

const props = defineProps<{ request: InputOf<"scout"> }>();
defineEmits<{ close: [] }>();
const scout = useJob("scout", () => props.request);
const dialog = ref<HTMLDialogElement>();
onMounted(() => dialog.value!.showModal());
</script>

<template>
  <dialog ref="dialog" aria-label="Scouting" @close="$emit('close')">
    <div class="top">
      <h3>{{ scout.output?.heading ?? "Scouting" }}</h3>
      <button type="button" class="button" @click="dialog!.close()">Close</button>
    </div>
    <Status :job="scout" doing="Scouting" />
    <template v-if="scout.output">
      <div class="report" v-html="scout.output.html" />
      <button
        type="button"
        class="button"
        @click="download('scouting.html', 'text/html', scout.output.page)"
      >
        Save this page
      </button>
    </template>
  </dialog>
</template>

<style scoped>
dialog {
  width: min(720px, 100vw - 12px);
  max-width: none;
  height: 92vh;
  margin: auto;
  padding: 0 clamp(10px, 3vw, 24px) 20px;
  border: 1px solid var(--vp-c-divider);
  border-radius: 10px;
  background: var(--vp-c-bg);
  color: inherit;
}
dialog::backdrop {
  background: var(--vp-backdrop-bg-color);
}
.top {
  position: sticky;
  top: 0;
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: space-between;
  padding: 12px 0;
  background: inherit;
}
.top h3 {
  margin: 0;
}
</style>
