<script setup lang="ts">
defineProps<{ label: string; multiple?: boolean }>();
const emit = defineEmits<{ choose: [files: File[]] }>();

function choose({ target }: Event) {
  const chooser = target as HTMLInputElement;
  const files = [...chooser.files!];
  // Otherwise the same file, mended and chosen again, would not count as a change.
  chooser.value = "";
  if (files.length > 0) emit("choose", files);
}
</script>

<template>
  <span class="chooser">
    <input type="file" :multiple :aria-label="label" title="" @change="choose">
    <slot />
  </span>
</template>
