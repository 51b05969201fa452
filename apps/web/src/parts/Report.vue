<script setup lang="ts">
// Markup that @spotkick/report drew, in which the user's text is already escaped.
defineProps<{ html: string }>();
</script>

<template>
  <div class="report" v-html="html" />
</template>
