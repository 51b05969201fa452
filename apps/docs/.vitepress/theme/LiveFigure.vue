<script setup lang="ts">
import { type Figure, toSvg } from "@spotkick/report";
import { computed, onMounted, onUnmounted, ref } from "vue";

const props = defineProps<{ figure: Figure }>();
const frame = ref<HTMLElement>();
const width = ref(0);
const svg = computed(() =>
  width.value > 0 ? toSvg(props.figure, { document, width: Math.max(width.value, 320) }) : "",
);

let observer: ResizeObserver | undefined;
onMounted(() => {
  observer = new ResizeObserver(() => {
    width.value = frame.value?.clientWidth ?? 0;
  });
  observer.observe(frame.value!);
});
onUnmounted(() => observer?.disconnect());
</script>

<template>
  <figure ref="frame" class="framed" v-html="svg" />
</template>
