<script setup lang="ts" generic="Value">
// A few choices side by side.
import { useId } from "vue";

defineProps<{ label: string; choices: [value: Value, label: string][] }>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset class="choice">
    <legend>{{ label }}</legend>
    <label v-for="[ value, text ] in choices" :key="text"
      ><input v-model="chosen" type="radio" :name :value>{{ text }}</label
    >
  </fieldset>
</template>
