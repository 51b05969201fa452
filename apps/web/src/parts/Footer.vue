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
      Nothing leaves this device. The browser keeps your work for now, but may clear it: "Save my
      work" keeps it for good.
    </p>
    <p class="actions">
      <button type="button" class="link" @click="clearWork">Clear my work</button>
      <button type="button" class="link" @click="saveLicences">Licences</button>
    </p>
  </footer>
</template>
