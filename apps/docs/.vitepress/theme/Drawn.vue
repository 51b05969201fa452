<script setup lang="ts">
defineProps<{ plot: { wide: string; narrow: string } }>();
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
