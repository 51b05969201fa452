<script setup lang="ts">
import plots from "../generated/plots.json";
import Drawn from "./Drawn.vue";

defineProps<{ name: keyof typeof plots }>();
</script>

<template>
  <Drawn :plot="plots[name]" />
</template>
