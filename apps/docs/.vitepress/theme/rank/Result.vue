<script setup lang="ts">
import { rankingPlot, toSvg, withWarnings } from "@spotkick/report";
import { rankingTable, toCsv, toHtml } from "@spotkick/report/table";
import { computed } from "vue";
import LiveFigure from "../LiveFigure.vue";
import type { Ranking } from "./worker.ts";

const SHOWN = 50;

const props = defineProps<{ ranking: Ranking }>();
const figure = computed(() => rankingPlot(props.ranking.players, props.ranking));
const table = computed(() => rankingTable(props.ranking.players, props.ranking));
const html = computed(() => toHtml({ ...table.value, rows: table.value.rows.slice(0, SHOWN) }));

function save(name: string, text: string) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

const saveCsv = () => save("ranking.csv", toCsv(table.value));
const saveSvg = () =>
  save("ranking.svg", toSvg(withWarnings(figure.value, props.ranking.warnings), { document }));
</script>

<template>
  <p v-for="note in ranking.notes" :key="note">{{ note }}</p>
  <p v-for="warning in ranking.warnings" :key="warning" class="custom-block warning">
    {{ warning }}
  </p>
  <LiveFigure :figure />
  <p class="downloads">
    <button type="button" class="button" @click="saveCsv">Save all rows as CSV</button>
    <button type="button" class="button" @click="saveSvg">Save the plot</button>
  </p>
  <div class="ranking" v-html="html" />
  <p v-if="ranking.players.length > SHOWN">
    The top {{ SHOWN }} of {{ ranking.players.length }} rows.
  </p>
</template>

<style scoped>
.downloads {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}
.ranking :deep(:is(th, td)) {
  padding: 4px 10px;
  white-space: nowrap;
}
</style>
