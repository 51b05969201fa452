<script setup lang="ts">
// A form that shows how a file was read (its sheet, columns and filter), and lets the user correct that.
import type { Setting } from "@spotkick/core";
import type { Preview, Reading } from "@spotkick/data";
import { computed, ref, watch } from "vue";
import { change, work } from "../work/work.ts";
import { withAnswers } from "./answers.ts";
import Rows from "./Rows.vue";

const props = defineProps<{
  name: string;
  previews: Preview[];
  reading?: Reading;
  fields: string[];
  /** Why each column has its role. */
  reasons: Record<string, string>;
}>();

const used = computed(
  () => props.previews.find(({ sheet }) => sheet === props.reading?.sheet) ?? props.previews[0],
);
const titles = computed(() => used.value?.titles.map((title, at) => title || `#${at + 1}`) ?? []);

function inForce() {
  const { sheet = "", columns = {}, where = {} } = props.reading ?? {};
  const [filter = "", values = ""] = Object.entries(where)[0] ?? [];
  return {
    sheet,
    columns: Object.fromEntries(props.fields.map((field) => [field, columns[field] ?? ""])),
    filter,
    value: [values].flat().join(", "),
  };
}

const form = ref(inForce());
const reset = () => {
  form.value = inForce();
};
watch(() => props.reading, reset);

const isEdited = computed(() => JSON.stringify(form.value) !== JSON.stringify(inForce()));
const showsAll = ref(false);
const fields = computed(() =>
  props.fields.filter((field) => showsAll.value || props.reading?.columns?.[field]),
);

function apply() {
  const before = inForce();
  const { sheet, columns, filter, value } = form.value;
  const file = work.data.files.find(({ name }) => name === props.name)!;
  const isNewFilter = filter !== before.filter || value !== before.value;
  const settings: Setting[] = [
    ...(sheet === before.sheet ? [] : [{ option: "sheet", value: sheet }]),
    ...Object.entries(columns)
      .filter(([key, title]) => title !== before.columns[key])
      .map(([key, title]) => ({ option: "columns", key, value: title })),
    ...(isNewFilter && filter ? [{ option: "where", key: filter, value }] : []),
  ];
  change(`Changed how ${file.name} is read`, () => {
    const standing = file.answers.filter(({ option }) => !isNewFilter || option !== "where");
    file.answers = withAnswers(standing, settings);
  });
  reset();
}
</script>

<template>
  <form :aria-label="`How ${name} is read`" @submit.prevent="apply">
    <h3>{{ name }}</h3>
    <Rows :previews="used ? [used] : []" />
    <template v-if="reading">
      <div class="controls">
        <label v-if="previews.length > 1">
          Sheet
          <select v-model="form.sheet">
            <option
              v-for="sheet in new Set([reading.sheet, ...previews.map(({ sheet }) => sheet)])"
              :key="sheet"
            >
              {{ sheet }}
            </option>
          </select>
        </label>
        <label v-for="field in fields" :key="field" :title="reasons[field]">
          The {{ field.replaceAll("_", " ") }} column
          <select v-model="form.columns[field]">
            <option value="">none</option>
            <option
              v-for="title in new Set([...titles, reading.columns?.[field] || titles[0]])"
              :key="title"
              :value="title"
            >
              {{ title }}
            </option>
          </select>
        </label>
        <label>
          Only rows where
          <select v-model="form.filter">
            <option value="">all rows</option>
            <option v-for="(title, at) in titles" :key="at" :value="title">{{ title }}</option>
          </select>
        </label>
        <label v-if="form.filter">has the value <input v-model="form.value" type="text"></label>
      </div>
      <label class="check"
        ><input v-model="showsAll" type="checkbox"> Show the columns that were not found</label
      >
      <p v-if="isEdited" class="actions">
        <button type="submit" class="primary">Read it this way</button>
        <button type="button" @click="reset">Cancel</button>
        <span class="aside">Your changes have not been applied yet.</span>
      </p>
    </template>
  </form>
</template>
