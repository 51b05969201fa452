<script setup lang="ts">
import { computed, ref } from "vue";
import Drawn from "../Drawn.vue";
import type { Input } from "../jobs/read.ts";
import type { OutputOf } from "../jobs/worker.ts";
import { modelChoice } from "../model/own-model.ts";
import { download, useJob } from "../work/jobs.ts";
import { kept } from "../work/kept.ts";
import ModelSelect from "../work/ModelSelect.vue";
import Status from "../work/Status.vue";
import Scout from "./Scout.vue";

const PAGE_ROWS = 25;
const TYPES = { csv: "text/csv", svg: "image/svg+xml" };
/** A phone has room for the name and the numbers that matter. */
const SECONDARY = ["Id", "Team", "Rank range", "Own record"];

const props = defineProps<{ input: Input; facts: NonNullable<OutputOf<"read">["facts"]> }>();
const settings = kept("rank", {
  model: "",
  keepers: false,
  shootout: false,
  search: "",
  scouted: "",
});
const rows = ref(PAGE_ROWS);

const request = computed(() => ({
  input: props.input,
  model: modelChoice(settings.value.model),
  keepers: props.facts.hasKeepers && (settings.value.keepers || !props.facts.hasTakers),
  shootout: props.facts.hasShootouts && settings.value.shootout,
}));
const ranking = useJob("rank", () => ({
  ...request.value,
  search: settings.value.search,
  rows: rows.value,
}));
const saving = useJob("saveRanking");
const isScouted = computed(
  () =>
    props.facts.hasSides && ranking.output?.players.some(({ id }) => id === settings.value.scouted),
);

async function save(as: keyof typeof TYPES) {
  download(`ranking.${as}`, TYPES[as], await saving.run({ ...request.value, as }));
}

function classOf(column: number) {
  const { headers, numeric } = ranking.output!.table;
  return { number: numeric[column], secondary: SECONDARY.includes(headers[column]!) };
}
const isName = (column: number) =>
  ["Player", "Keeper"].includes(ranking.output!.table.headers[column]!);
</script>

<template>
  <div class="controls">
    <label>Find a player or team <input v-model="settings.search" type="search"></label>
    <label v-if="facts.hasKeepers && facts.hasTakers">
      Rank
      <select v-model="settings.keepers" @change="settings.scouted = ''">
        <option :value="false">takers</option>
        <option :value="true">keepers</option>
      </select>
    </label>
    <label v-if="facts.hasShootouts">
      For a kick
      <select v-model="settings.shootout">
        <option :value="false">in play</option>
        <option :value="true">in a shootout</option>
      </select>
    </label>
    <ModelSelect v-model="settings.model" :models="facts.models" />
  </div>

  <Status :job="ranking" doing="Ranking" />
  <Status :job="saving" doing="Saving" />
  <template v-if="ranking.output">
    <p v-for="warning in ranking.output.warnings" :key="warning" class="custom-block warning">
      {{ warning }}
    </p>
    <p>
      {{ ranking.output.heading }}
      {{
        facts.hasSides
          ? "Choose a name to scout him."
          : "Scouting needs the side of each kick, which these files lack or leave in doubt."
      }}
    </p>
    <p v-if="ranking.output.found === 0">Nobody matches that search.</p>
    <div v-else class="report ranking">
      <table>
        <thead>
          <tr>
            <th v-for="(header, at) in ranking.output.table.headers" :key="at" :class="classOf(at)">
              {{ header }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ id }, row) in ranking.output.players" :key="id">
            <td
              v-for="(cell, at) in ranking.output.table.cells[row]"
              :key="at"
              :class="classOf(at)"
            >
              <button
                v-if="facts.hasSides && isName(at)"
                type="button"
                class="link"
                @click="settings.scouted = id"
              >
                {{ cell }}
              </button>
              <template v-else>{{ cell }}</template>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="actions">
      <button
        v-if="ranking.output.found > rows"
        type="button"
        class="button"
        @click="rows += PAGE_ROWS"
      >
        More of the {{ ranking.output.found }}
      </button>
      <button type="button" class="button" @click="save('csv')">Save all rows as CSV</button>
      <button type="button" class="button" @click="save('svg')">Save the plot</button>
    </p>
    <Drawn v-if="ranking.output.plot" :plot="ranking.output.plot" />
    <Scout
      v-if="isScouted"
      :request="{ ...request, id: settings.scouted }"
      @close="settings.scouted = ''"
    />
  </template>
</template>
