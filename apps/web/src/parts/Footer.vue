<script setup lang="ts">
import { download } from "../work/jobs.ts";
import { clearWork, isKept } from "../work/work.ts";

const saveLicences = () =>
  download(
    "spotkick licences.txt",
    document.querySelector<HTMLTemplateElement>("#licences")!.content.textContent,
  );
</script>

<template>
  <footer>
    <p v-if="isKept">
      Your data never leaves this device. The browser keeps your work, but may clear it. Use "Save
      my work" to keep it as a file.
    </p>
    <p class="actions">
      <button type="button" class="link" @click="clearWork">Clear my work</button>
      <button type="button" class="link" @click="saveLicences">Licences</button>
    </p>
  </footer>
</template>
