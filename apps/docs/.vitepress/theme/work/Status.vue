<script setup lang="ts">
import type { JobState } from "./jobs.ts";
import Problem from "./Problem.vue";

defineProps<{ job: JobState; doing: string; quiet?: boolean; atOnce?: boolean }>();
</script>

<template>
  <div v-if="job.status === 'running'" class="working" :class="{ late: !atOnce }" role="status">
    <span>{{ job.progress?.label ?? doing }}…</span>
    <progress :value="job.progress?.fraction" />
    <button type="button" class="button" @click="job.stop">Stop</button>
  </div>
  <p v-else-if="job.status === 'stopped'" role="status">
    Stopped. <button type="button" class="button" @click="job.again">Try again</button>
  </p>
  <Problem v-if="job.failure && job.status !== 'stopped'" :message="job.failure.message" :quiet />
</template>

<style scoped>
/* It floats, so that the page does not jump, and waits, so that a quick job shows nothing. */
.working {
  position: fixed;
  z-index: 20;
  bottom: 72px;
  left: 50%;
  display: flex;
  gap: 10px;
  align-items: center;
  width: min(420px, 94vw);
  padding: 8px 12px;
  border: 1px solid var(--vp-c-divider);
  border-radius: 8px;
  background: var(--vp-c-bg-elv);
  box-shadow: var(--vp-shadow-3);
  font-size: 14px;
  transform: translateX(-50%);
}
.late {
  animation: appear 0s 0.4s backwards;
}
progress {
  flex: 1;
  min-width: 40px;
  accent-color: var(--vp-c-brand-1);
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
</style>
