<script setup lang="ts">
import { computed, nextTick, onMounted, ref, watch } from "vue";
import Files from "./files/Files.vue";
import SameFileName from "./files/SameFileName.vue";
import SquadFile from "./files/SquadFile.vue";
import Models from "./models/Models.vue";
import Footer from "./parts/Footer.vue";
import Header from "./parts/Header.vue";
import Notice from "./parts/Notice.vue";
import Problem from "./parts/Problem.vue";
import Status from "./parts/Status.vue";
import Plan from "./plan/Plan.vue";
import Rank from "./rank/Rank.vue";
import Scout from "./scout/Scout.vue";
import Shootouts from "./shootouts/Shootouts.vue";
import { addFiles, opening, problem, recognising, sameNameFiles, saving } from "./work/files.ts";
import { reading, ready } from "./work/input.ts";
import { isOffered, SCREENS, screen, show } from "./work/screens.ts";
import { isKept, notice, work } from "./work/work.ts";

const TOOLS = { rank: Rank, scout: Scout, plan: Plan, models: Models };

/** The squad file to ask about. Once its team is known, it waits for match data, which shows who its keepers are. */
const list = computed(() => work.lists.find(({ side }) => !side || ready.value));

/** The screen to show. It is the Files screen while the chosen screen lacks the data that it needs. */
const shown = computed(() => {
  const name = screen.value;
  if (name === "files" || isOffered(name, ready.value?.facts)) return name;
  return work.data.files.length > 0 && !reading.isCurrent() && reading.status !== "stopped"
    ? undefined
    : "files";
});

const main = ref<HTMLElement>();
watch(screen, async () => {
  notice.value = undefined;
  await nextTick();
  scrollTo(0, 0);
  main.value!.focus({ preventScroll: true });
});
watch(
  shown,
  (name) => {
    document.title = name && name !== "files" ? `${SCREENS[name].tab} · spotkick` : "spotkick";
  },
  { immediate: true },
);

// A file may be dropped anywhere. The browser would otherwise leave the app to show it.
onMounted(() => {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    show("files");
    addFiles([...event.dataTransfer!.files]);
  });
});
</script>

<template>
  <Header :shown />
  <main ref="main" tabindex="-1">
    <p v-if="!isKept" class="note warning">
      This browser cannot keep your work, so a reload will lose it. Use "Save my work" before you
      leave.
    </p>
    <Problem v-if="problem" :message="problem" />
    <Status :job="opening" doing="Opening your work" />
    <Status :job="saving" doing="Saving your work" />
    <Status :job="recognising" doing="Reading" />
    <Status :job="reading" doing="Reading" />
    <SameFileName v-if="sameNameFiles[0]" :key="sameNameFiles.length" :file="sameNameFiles[0]" />
    <SquadFile v-else-if="list" :key="list.id" :list />
    <Files v-else-if="shown === 'files'" />
    <template v-else-if="shown">
      <h1>{{ SCREENS[shown].title }}</h1>
      <Shootouts v-if="shown === 'shootouts'" />
      <component
        :is="TOOLS[shown]"
        v-else-if="ready"
        :key="JSON.stringify(ready.input)"
        v-bind="ready"
      />
    </template>
  </main>
  <Footer />
  <Notice />
</template>
