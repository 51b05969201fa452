<script setup lang="ts">
import { nextTick, onMounted, onUnmounted, ref, watch } from "vue";
import type { Message } from "./worker.ts";

const MOST_PRINTED = 500;

const props = defineProps<{ source: string }>();
const original = decodeURIComponent(props.source).trimEnd();
const code = ref(original);
const editing = ref(false);
const state = ref<"idle" | "running" | "done" | "failed">("idle");
const printed = ref<string[]>([]);
const failure = ref("");
const failureBox = ref<HTMLElement>();
let worker: Worker | undefined;

function finish(error = "") {
  worker?.terminate();
  failure.value = error;
  state.value = error ? "failed" : "done";
  // On a phone the error would otherwise appear below the screen.
  if (error) nextTick(() => failureBox.value?.scrollIntoView({ block: "nearest" }));
}

function hear(message: Message) {
  if (state.value !== "running") return;
  if (!("printed" in message)) finish("error" in message ? message.error : "");
  else if (printed.value.push(message.printed) >= MOST_PRINTED) {
    finish(`Stopped after ${MOST_PRINTED} lines.`);
  }
}

/** Each run gets a new worker, so that an endless loop can be stopped and leaves nothing behind. */
function run() {
  finish();
  printed.value = [];
  state.value = "running";
  worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => finish(message ?? "The libraries could not be loaded.");
  worker.postMessage(code.value);
}

function toggleEditor() {
  editing.value = !editing.value;
  code.value = original;
  if (editing.value) return;
  finish();
  printed.value = [];
  state.value = "idle";
}

// An edit lasts as long as the tab, so that Back and a reload keep it. Storage may be blocked.
const key = `spotkick example ${original}`;
onMounted(() => {
  try {
    const edited = sessionStorage.getItem(key);
    if (edited !== null) [code.value, editing.value] = [edited, true];
    watch(code, (text) =>
      text === original ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, text),
    );
  } catch {}
});

onUnmounted(() => worker?.terminate());
</script>

<template>
  <div class="example" :data-state="state">
    <textarea
      v-if="editing"
      v-model="code"
      aria-label="The example's code"
      :rows="code.split('\n').length + 1"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      @keydown.ctrl.enter="run"
      @keydown.meta.enter="run"
    />
    <slot v-else />
    <div class="actions">
      <!-- One button for both, so that it keeps the focus. -->
      <button
        type="button"
        class="button primary"
        @click="state === 'running' ? finish('Stopped.') : run()"
      >
        {{ state === "running" ? "Stop" : "Run" }}
      </button>
      <button type="button" class="button" @click="toggleEditor">
        {{ editing ? "Reset" : "Edit" }}
      </button>
      <span>{{ state === "running" ? "Running…" : "Runs in your browser" }}</span>
    </div>
    <div v-if="printed.length > 0 || failure" class="output" aria-live="polite">
      <template v-for="(text, index) in printed" :key="index">
        <div v-if="text.startsWith('<svg')" class="drawn" v-html="text" />
        <pre v-else>{{ text }}</pre>
      </template>
      <pre v-if="failure" ref="failureBox" class="failure">{{ failure }}</pre>
    </div>
  </div>
</template>

<style scoped>
.example {
  margin: 16px 0;
  overflow: hidden;
  border: 1px solid var(--vp-c-divider);
  border-radius: 8px;
}
.example :deep(div[class*="language-"]) {
  margin: 0;
  border-radius: 0;
}
textarea,
pre {
  font: var(--vp-code-font-size) / var(--vp-code-line-height) var(--vp-font-family-mono);
}
textarea {
  display: block;
  width: 100%;
  padding: 20px 24px;
  background: var(--vp-code-block-bg);
}
.actions {
  padding: 8px 12px;
}
.actions span {
  margin-left: auto;
  color: var(--vp-c-text-2);
  font-size: 13px;
}
.output {
  padding: 12px 16px;
  border-top: 1px solid var(--vp-c-divider);
}
pre {
  margin: 0;
  overflow-x: auto;
}
.failure {
  color: var(--vp-c-danger-1);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.drawn {
  overflow-x: auto;
}
.drawn :deep(.spotkick-plot) {
  min-width: 540px;
}
</style>
