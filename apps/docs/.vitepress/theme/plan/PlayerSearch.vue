<script setup lang="ts">
import type { SquadMember } from "@spotkick/core";
import { ref } from "vue";
import type { Input } from "../jobs/read.ts";
import { useJob } from "../work/jobs.ts";

const props = defineProps<{ input: Input }>();
const emit = defineEmits<{ add: [member: Omit<SquadMember, "status">] }>();
const search = ref("");
const box = ref<HTMLInputElement>();
const found = useJob("findPlayers", () =>
  search.value.trim() ? { input: props.input, search: search.value } : undefined,
);

function add(member: Omit<SquadMember, "status">) {
  emit("add", member);
  search.value = "";
  box.value!.focus();
}

const addTyped = () =>
  search.value.trim() && add({ player: search.value.trim(), role: "outfield" });
</script>

<template>
  <label
    >Add a player
    <input
      ref="box"
      v-model="search"
      type="search"
      autocomplete="off"
      @keydown.enter="addTyped"
    ></label
  >
  <div v-if="search.trim()" class="found">
    <button
      v-for="({ member, record, team }, at) in found.output"
      :key="at"
      type="button"
      class="button"
      @click="add(member)"
    >
      {{ member.player }} <small>{{ [team, record].filter(Boolean).join(", ") }}</small>
    </button>
    <button type="button" class="button" @click="addTyped">
      Add "{{ search.trim() }}" as typed
    </button>
  </div>
</template>

<style scoped>
.found {
  display: grid;
  gap: 4px;
}
.found button {
  text-align: left;
}
</style>
