<script setup lang="ts">
import type { JobState } from "../work/jobs.ts";
import Problem from "./Problem.vue";

defineProps<{ job: JobState; doing: string; quiet?: boolean }>();
</script>

<template>
  <div v-if="job.status === 'running'" class="working" role="status">
    <span>{{ doing }}…</span>
    <progress :value="job.progress?.fraction" />
    <button type="button" @click="job.stop">Stop</button>
  </div>
  <p v-else-if="job.status === 'stopped'" role="status">
    Stopped. <button type="button" @click="job.again">Try again</button>
  </p>
  <Problem v-else-if="job.failure" :message="job.failure.message" :quiet />
</template>
