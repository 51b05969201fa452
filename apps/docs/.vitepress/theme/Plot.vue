<script setup lang="ts">
import { computed } from "vue";
import plots from "../generated/plots.json";

const props = defineProps<{ name: keyof typeof plots }>();
const plot = computed(() => plots[props.name]);
</script>

<template>
  <figure class="framed">
    <div class="wide" v-html="plot.wide" />
    <div class="narrow" v-html="plot.narrow" />
  </figure>
</template>

<style scoped>
@media (max-width: 559px) {
  .wide {
    display: none;
  }
}
@media (min-width: 560px) {
  .narrow {
    display: none;
  }
}
</style>
