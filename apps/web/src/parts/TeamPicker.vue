<script setup lang="ts">
import { matcher } from "@spotkick/workflow/squads";
import { computed, ref } from "vue";
import SearchBox from "./SearchBox.vue";

const MOST_SHOWN = 8;

const { teams } = defineProps<{ label: string; teams: string[] }>();
const emit = defineEmits<{ pick: [team: string] }>();

const search = ref("");
const found = computed(() => (search.value.trim() ? teams.filter(matcher(search.value)) : []));
const box = ref<InstanceType<typeof SearchBox>>();

function pick(team: string) {
  box.value!.reset();
  emit("pick", team);
}
</script>

<template>
  <SearchBox
    v-if="teams.length > 0"
    ref="box"
    v-model="search"
    class="team"
    :label
    :placeholder="`Such as ${teams[0]}`"
    @enter="found.length === 1 && pick(found[0]!)"
  >
    <button
      v-for="team in found.slice(0, MOST_SHOWN)"
      :key="team"
      type="button"
      @click="pick(team)"
    >
      {{ team }}
    </button>
    <p v-if="found.length === 0" class="aside">No team in your files has that name.</p>
  </SearchBox>
</template>
