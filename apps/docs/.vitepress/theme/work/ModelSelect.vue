<script setup lang="ts">
import { OWN_MODEL, ownModel } from "../model/own-model.ts";

defineProps<{ models: { id: string; description: string }[] }>();
const model = defineModel<string>();
</script>

<template>
  <label>
    Model
    <select v-model="model">
      <option value="">The one that suits the data</option>
      <option v-for="{ id, description } in models" :key="id" :value="id">
        {{ id }}: {{ description }}
      </option>
      <option v-if="ownModel.tried" :value="OWN_MODEL">Your own, from "Try a model"</option>
    </select>
  </label>
</template>
