<script setup lang="ts">
import type { Preview } from "@spotkick/data";

defineProps<{ previews: Preview[] }>();
const MOST_SHEETS = 6;
const MOST_COLUMNS = 40;
</script>

<template>
  <div
    v-for="{ sheet, titles, rows } in previews.slice(0, MOST_SHEETS)"
    :key="sheet"
    class="preview"
  >
    <table>
      <caption>
        {{ sheet === undefined ? "The first rows" : `Sheet ${sheet}` }}
      </caption>
      <thead>
        <tr>
          <th v-for="(title, at) in titles.slice(0, MOST_COLUMNS)" :key="at">
            {{ title || `#${at + 1}` }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(cells, row) in rows" :key="row">
          <td v-for="(cell, at) in cells.slice(0, MOST_COLUMNS)" :key="at">
            {{ cell.slice(0, 60) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
