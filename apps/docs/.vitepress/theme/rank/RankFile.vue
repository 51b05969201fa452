<script setup lang="ts">
import { withBase } from "vitepress";
import { onUnmounted, reactive, ref, shallowRef, watch } from "vue";
import Result from "./Result.vue";
import type { Ranking, Request } from "./worker.ts";

/** The models that keep clear of the outcomes. */
const MODELS = ["hb-informed", "hb", "eb", "eb-mm", "bbbr", "crossed", "outcomes", "raw"];
const SAMPLE = "league.csv";

const files = shallowRef<File[]>([]);
const settings = reactive({ model: "", keepers: false, encoding: "utf-8", columns: "" });
const outcome = shallowRef<Ranking | { error: string }>();
const busy = ref(false);
let worker: Worker | undefined;

function settle(result: typeof outcome.value) {
  worker?.terminate();
  outcome.value = result;
  busy.value = false;
}

watch([files, settings], () => {
  settle(undefined);
  if (files.value.length === 0) return;
  busy.value = true;
  worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => settle(data);
  worker.onerror = ({ message }) => settle({ error: message ?? "The models could not be loaded." });
  worker.postMessage({ files: files.value, ...settings } satisfies Request);
});

function choose({ target }: Event) {
  const input = target as HTMLInputElement;
  files.value = [...(input.files ?? [])];
  // Otherwise the same file, mended and chosen again, would not count as a change.
  input.value = "";
}

async function useSample() {
  const response = await fetch(withBase(`/examples/${SAMPLE}`));
  files.value = [new File([await response.blob()], SAMPLE)];
}

onUnmounted(() => worker?.terminate());
</script>

<template>
  <label class="drop">
    <input type="file" multiple aria-label="Your files" title="" @change="choose">
    <b>{{ files.map(({ name }) => name).join(", ") || "Drop a file here, or choose one" }}</b>
    <span>CSV, Excel, Parquet or JSON. One row per player, or one per kick.</span>
  </label>
  <button type="button" class="button" @click="useSample">Use a simulated sample</button>

  <div class="controls">
    <label>
      Rank
      <select v-model="settings.keepers">
        <option :value="false">takers</option>
        <option :value="true">keepers</option>
      </select>
    </label>
    <label>
      Model
      <select v-model="settings.model">
        <option value="">to suit the data</option>
        <option v-for="model in MODELS" :key="model">{{ model }}</option>
      </select>
    </label>
    <label>Encoding <input v-model.lazy.trim="settings.encoding" type="text"></label>
    <label class="whole">
      Columns, if they are not recognised
      <input v-model.lazy="settings.columns" type="text" placeholder="taker=Name, outcome=Result">
    </label>
  </div>

  <p v-if="busy" role="status">Working…</p>
  <p v-else-if="outcome && 'error' in outcome" class="custom-block danger" role="alert">
    {{ outcome.error }}
  </p>
  <Result v-else-if="outcome" :ranking="outcome" />
</template>

<style scoped>
.drop {
  position: relative;
  display: grid;
  gap: 4px;
  margin: 20px 0 10px;
  padding: 32px 20px;
  border: 2px dashed var(--vp-c-border);
  border-radius: 8px;
  overflow-wrap: anywhere;
  text-align: center;
}
.drop:is(:hover, :focus-within) {
  border-color: var(--vp-c-brand-1);
  background: var(--vp-c-brand-soft);
}
.drop input {
  position: absolute;
  inset: 0;
  width: 100%;
  opacity: 0;
  cursor: pointer;
}
.drop span {
  color: var(--vp-c-text-2);
  font-size: 14px;
}
.whole {
  grid-column: 1 / -1;
}
</style>
