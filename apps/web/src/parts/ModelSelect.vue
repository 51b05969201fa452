<script setup lang="ts">
import { OWN_MODEL } from "../models/own-model.ts";
import { work } from "../work/work.ts";

defineProps<{ models: { id: string; description: string }[] }>();
</script>

<template>
  <label>
    Model
    <select v-model="work.models.chosen">
      <option value="">Chosen to suit your data</option>
      <option v-for="{ id, description } in models" :key="id" :value="id">
        {{ id }}: {{ description }}
      </option>
      <option v-if="work.models.own" :value="OWN_MODEL">Your own, from "Try a model"</option>
    </select>
  </label>
</template>
