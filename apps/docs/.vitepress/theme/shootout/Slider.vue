<script setup lang="ts">
defineProps<{ label: string; shown: string; min: number; max: number; step: number }>();
const value = defineModel<number>();
</script>

<template>
  <label>
    <span>{{ label }} <b>{{ shown }}</b></span>
    <input v-model.number="value" type="range" :aria-label="label" :min :max :step>
  </label>
</template>

<style scoped>
span {
  display: flex;
  justify-content: space-between;
}
</style>
