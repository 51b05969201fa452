<script setup lang="ts">
import { matcher } from "@spotkick/workflow/squads";
import { computed, ref } from "vue";

const MOST_SHOWN = 8;

const { teams } = defineProps<{ label: string; teams: string[] }>();
const emit = defineEmits<{ pick: [team: string] }>();

const search = ref("");
const found = computed(() => (search.value.trim() ? teams.filter(matcher(search.value)) : []));
const box = ref<HTMLInputElement>();

function pick(team: string) {
  search.value = "";
  box.value!.focus();
  emit("pick", team);
}
</script>

<template>
  <div v-if="teams.length > 0" class="search team">
    <label
      >{{ label }}
      <input
        ref="box"
        v-model="search"
        type="search"
        autocomplete="off"
        :placeholder="`Such as ${teams[0]}`"
        @keydown.enter="found.length === 1 && pick(found[0]!)"
      >
    </label>
    <div v-if="search.trim()" class="options">
      <button
        v-for="team in found.slice(0, MOST_SHOWN)"
        :key="team"
        type="button"
        @click="pick(team)"
      >
        {{ team }}
      </button>
      <p v-if="found.length === 0" class="aside">No team in your files has that name.</p>
    </div>
  </div>
</template>
