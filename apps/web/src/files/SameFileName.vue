<script setup lang="ts">
import { addNewFiles, replaceFile, sameNameFiles } from "../work/files.ts";
import Ask from "./Ask.vue";

const { file } = defineProps<{ file: (typeof sameNameFiles)[number] }>();

const settle = (label: string, act?: () => unknown) => ({
  label,
  give() {
    act?.();
    sameNameFiles.shift();
  },
});
const answers = [
  settle("Yes, replace the old one", () => replaceFile(file.name, file)),
  settle("No, keep both", () => addNewFiles([file])),
  settle("Do not add the new file"),
];
</script>

<template>
  <Ask
    :question="`Is this a newer version of ${file.name}?`"
    about="You have already added a different file with this name. If you replace it, your answers about how to read it are kept."
    :answers
  />
</template>
