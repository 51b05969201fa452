<script setup lang="ts">
import type { KnownPlayer } from "@spotkick/workflow/squads";
import { computed, ref, watch } from "vue";
import type { Input } from "../jobs/read.ts";
import { useJob } from "../work/jobs.ts";
import SearchBox from "./SearchBox.vue";

const props = defineProps<{ input: Input; label: string; takesNewcomers?: boolean }>();
const emit = defineEmits<{ pick: [player: KnownPlayer]; typed: [name: string] }>();

const search = ref("");
const typed = computed(() => search.value.trim());
const box = ref<InstanceType<typeof SearchBox>>();
const found = useJob("findPlayers", () =>
  typed.value ? { input: props.input, search: typed.value } : undefined,
);

function pick(player?: KnownPlayer) {
  if (player) emit("pick", player);
  else emit("typed", typed.value);
  box.value!.reset();
}

// Enter may come before the search has answered.
const isEntered = ref(false);
watch(
  () => isEntered.value && found.isCurrent(),
  (isDue) => {
    if (!isDue) return;
    isEntered.value = false;
    if (props.takesNewcomers) pick();
    else if (found.output?.length === 1) pick(found.output[0]);
  },
);
</script>

<template>
  <SearchBox ref="box" v-model="search" :label @enter="isEntered = typed !== ''">
    <button v-for="(player, at) in found.output" :key="at" type="button" @click="pick(player)">
      {{ player.member.player }}
      <small>{{ [player.team, player.record].filter(Boolean).join(", ") }}</small>
    </button>
    <button v-if="takesNewcomers" type="button" @click="pick()">Add "{{ typed }}" as typed</button>
    <p v-else-if="found.output?.length === 0" class="aside">Nobody in your files has that name.</p>
  </SearchBox>
</template>
