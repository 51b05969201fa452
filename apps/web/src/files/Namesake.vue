<script setup lang="ts">
import { listArrivals, namesakes, replaceFile } from "../work/files.ts";
import Ask from "./Ask.vue";

const { file } = defineProps<{ file: (typeof namesakes)[number] }>();

const settle = (label: string, act?: () => unknown) => ({
  label,
  give() {
    act?.();
    namesakes.shift();
  },
});
const answers = [
  settle("Yes, replace the old one", () => replaceFile(file.name, file)),
  settle("No, keep both", () => listArrivals([file])),
  settle("Leave it out"),
];
</script>

<template>
  <Ask
    :question="`Is this a newer version of ${file.name}?`"
    about="A different file of that name is here already. A newer version keeps the answers that you gave for the old one."
    :answers
  />
</template>
