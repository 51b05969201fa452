<script setup lang="ts">
// One question. Each answer is a button, so that an arrow key cannot choose one by accident.
import { onMounted, ref, useId } from "vue";
import { ignoreDoubleTap } from "../work/taps.ts";

export interface Answer {
  label: string;
  isLikely?: boolean;
  give(): unknown;
}

const props = defineProps<{
  about?: string;
  question: string;
  answers: Answer[];
  waits?: boolean;
}>();
const heading = ref<HTMLElement>();
const id = useId();
onMounted(() => props.waits || heading.value!.focus());
</script>

<template>
  <section class="question" :aria-labelledby="id">
    <h2 :id ref="heading" tabindex="-1">{{ question }}</h2>
    <p v-if="about" class="aside">{{ about }}</p>
    <slot name="first" />
    <p class="actions">
      <button
        v-for="{ label, isLikely, give } in answers"
        :key="label"
        type="button"
        :class="{ primary: isLikely }"
        @click="ignoreDoubleTap($event, give)"
      >
        {{ label }}
      </button>
    </p>
    <slot />
  </section>
</template>
