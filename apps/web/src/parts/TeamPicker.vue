<script setup lang="ts">
// A list changes with every key, so nothing happens until the button is pressed.
import { ref } from "vue";

defineProps<{ label: string; action: string; teams: string[] }>();
defineEmits<{ pick: [team: string] }>();
const team = ref("");
</script>

<template>
  <form v-if="teams.length > 0" class="with-button" @submit.prevent="$emit('pick', team)">
    <label
      >{{ label }}
      <select v-model="team">
        <option value="">Choose…</option>
        <option v-for="name in teams" :key="name">{{ name }}</option>
      </select>
    </label>
    <button type="submit" :disabled="!team">{{ action }}</button>
  </form>
</template>
