<script setup lang="ts">
import { onMounted, ref } from "vue";

const props = defineProps<{ message: string; quiet?: boolean }>();
const box = ref<HTMLElement>();

// On a phone it would otherwise appear below the screen.
onMounted(() => props.quiet || box.value?.scrollIntoView({ block: "nearest" }));
</script>

<template>
  <p ref="box" class="problem" role="alert">{{ message }}</p>
</template>
