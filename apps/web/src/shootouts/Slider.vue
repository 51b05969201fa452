<script setup lang="ts">
defineProps<{ label: string; shown: string; min: number; max: number; step: number }>();
const value = defineModel<number>();
</script>

<template>
  <label class="slider">
    <span>{{ label }} <b>{{ shown }}</b></span>
    <input v-model.number="value" type="range" :aria-label="label" :min :max :step>
  </label>
</template>
