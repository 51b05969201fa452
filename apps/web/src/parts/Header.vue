<script setup lang="ts">
import { computed } from "vue";
import { saveWork } from "../work/files.ts";
import { reading } from "../work/input.ts";
import { isOffered, SCREENS, type ScreenName } from "../work/screens.ts";
import { changes, undo, work } from "../work/work.ts";

defineProps<{ shown?: string }>();

const logo = document.querySelector<HTMLLinkElement>("link[rel=icon]")!.href;
const tabs = computed(() => [
  { name: "files", tab: "Files" },
  ...(Object.keys(SCREENS) as ScreenName[])
    .filter((name) => isOffered(name, reading.output?.facts))
    .map((name) => ({ name, tab: SCREENS[name].tab })),
]);
const hasWork = computed(
  () => work.data.files.length + work.us.members.length + work.them.members.length > 0,
);
</script>

<template>
  <header class="top">
    <span class="brand"><img :src="logo" alt="" width="28" height="28"> spotkick</span>
    <nav aria-label="Screens">
      <a
        v-for="{ name, tab } in tabs"
        :key="name"
        :href="`#${name}`"
        :aria-current="name === shown ? 'page' : undefined"
        >{{
          tab
        }}</a
      >
    </nav>
    <span class="actions">
      <button
        v-if="changes.length > 0"
        type="button"
        class="quiet"
        :title="`Undo: ${changes.at(-1)!.label}`"
        @click="undo"
      >
        Undo
      </button>
      <button v-if="hasWork" type="button" @click="saveWork">Save my work</button>
    </span>
  </header>
</template>
