<script setup lang="ts">
// Controls for what the reader settled by itself, in case the user knows better.
import type { Setting } from "@spotkick/core";
import type { Preview, Reading } from "@spotkick/data";
import { computed, ref } from "vue";
import Rows from "./Rows.vue";

const props = defineProps<{ previews: Preview[]; reading?: Reading; fields: string[] }>();
const emit = defineEmits<{ answer: [settings: Setting[]] }>();

const used = computed(
  () => props.previews.find(({ sheet }) => sheet === props.reading?.sheet) ?? props.previews[0],
);
const columns = computed(() => used.value?.titles.map((title, at) => title || `#${at + 1}`) ?? []);
const showsAll = ref(false);
const shown = computed(() =>
  props.fields.filter((field) => showsAll.value || props.reading?.columns?.[field]),
);
const where = ref({ key: "", value: "" });

function answer(option: string, key: string | undefined, { target }: Event) {
  emit("answer", [{ option, key, value: (target as HTMLSelectElement).value }]);
}
</script>

<template>
  <Rows :previews="used ? [used] : []" />
  <div v-if="reading" class="controls">
    <label v-if="previews.length > 1">
      Sheet
      <select :value="reading.sheet" @change="answer('sheet', undefined, $event)">
        <option v-for="{ sheet } in previews" :key="sheet">{{ sheet }}</option>
      </select>
    </label>
    <label v-for="field in shown" :key="field">
      The {{ field.replaceAll("_", " ") }} column
      <select :value="reading.columns?.[field] ?? ''" @change="answer('columns', field, $event)">
        <option value="">none</option>
        <option v-for="(column, at) in columns" :key="at">{{ column }}</option>
      </select>
    </label>
    <label>
      Only rows where
      <select v-model="where.key">
        <option value="">all rows</option>
        <option v-for="(column, at) in columns" :key="at">{{ column }}</option>
      </select>
    </label>
    <label v-if="where.key"
      >has the value <input type="text" @change="answer('where', where.key, $event)"></label
    >
    <label class="check"
      ><input v-model="showsAll" type="checkbox"> Show the columns that were not found</label
    >
  </div>
</template>
