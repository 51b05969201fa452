<script setup lang="ts">
import Remove from "./Remove.vue";

defineProps<{ labels: string[] }>();
defineEmits<{ remove: [at: number, label: string] }>();
</script>

<template>
  <ul v-if="labels.length > 0" class="chips">
    <li v-for="(label, at) in labels" :key="at">
      <span>{{ label }}</span> <Remove :what="label" @remove="$emit('remove', at, label)" />
    </li>
  </ul>
</template>
