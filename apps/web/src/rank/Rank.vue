<script setup lang="ts">
import type { RankedPlayer } from "@spotkick/core";
import { computed, ref } from "vue";
import type { Input } from "../jobs/read.ts";
import { chosenModel } from "../models/own-model.ts";
import Choice from "../parts/Choice.vue";
import ModelSelect from "../parts/ModelSelect.vue";
import Notes from "../parts/Notes.vue";
import Status from "../parts/Status.vue";
import Names from "../plan/Names.vue";
import { useNameChecks } from "../plan/name-checks.ts";
import type { Facts } from "../work/input.ts";
import { download, useJob } from "../work/jobs.ts";
import { show } from "../work/screens.ts";
import { work } from "../work/work.ts";
import RankTable from "./RankTable.vue";

const PAGE_ROWS = 25;

const { input, facts } = defineProps<{ input: Input; facts: Facts }>();
const rows = ref(PAGE_ROWS);

const hasSquad = computed(() => work.us.members.length > 0);
const names = useNameChecks(input, () => (hasSquad.value && work.rank.ourSquad ? "us" : undefined));
const hasDives = facts.hasSides && facts.columns.includes("dive");

const request = computed(() => ({
  input,
  ...names.settled,
  model: chosenModel(),
  skill: hasDives ? work.rank.skill : "goal",
  keepers: facts.hasKeepers && (work.rank.keepers || !facts.hasTakers),
  shootout: facts.hasShootouts && work.rank.shootout,
}));
const ranking = useJob("rank", () =>
  names.side && !names.settled
    ? undefined
    : { ...request.value, search: work.view.search, rows: rows.value },
);
const saving = useJob("saveRanking");

const save = async (as: "csv" | "svg") =>
  download(`ranking.${as}`, await saving.run({ ...request.value, as }));

function scout({ id, player }: RankedPlayer) {
  Object.assign(work.view, {
    scouted: [{ id, player, isKeeper: ranking.output!.view.keepers }],
    group: undefined,
  });
  show("scout");
}
</script>

<template>
  <div class="controls">
    <label>Find a player or team <input v-model="work.view.search" type="search"></label>
    <Choice
      v-if="facts.hasKeepers && facts.hasTakers"
      v-model="work.rank.keepers"
      label="Rank"
      :choices="[
        [false, 'Takers'],
        [true, 'Keepers'],
      ]"
    />
    <Choice
      v-if="facts.hasShootouts"
      v-model="work.rank.shootout"
      label="For a kick"
      :choices="[
        [false, 'In play'],
        [true, 'In a shootout'],
      ]"
    />
    <Choice
      v-if="hasSquad"
      v-model="work.rank.ourSquad"
      label="Among"
      :choices="[
        [false, 'Everyone'],
        [true, 'Our squad'],
      ]"
    />
    <Choice
      v-if="hasDives"
      v-model="work.rank.skill"
      label="By"
      :choices="[
        ['goal', 'Goals'],
        ['wrong-way', 'Wrong-way dives'],
      ]"
    />
  </div>

  <Names v-if="names.hasUnconfirmed" :names />
  <Status :job="ranking" doing="Ranking" />
  <Status :job="saving" doing="Saving" />
  <section v-if="ranking.output" class="panel" :class="{ outdated: ranking.status === 'running' }">
    <p v-if="ranking.output.verdict"><b>{{ ranking.output.verdict }}</b></p>
    <p class="aside">{{ ranking.output.heading }}.</p>
    <Notes :notes="ranking.output.notes" />
    <p v-if="ranking.output.found === 0">Nobody matches that search.</p>
    <RankTable
      v-else
      :players="ranking.output.players"
      :keepers="ranking.output.view.keepers"
      :skill="ranking.output.view.skill"
      :can-scout="facts.hasKicks"
      @scout="scout"
    />
    <p v-if="ranking.output.noKicks" class="aside">{{ ranking.output.noKicks }}</p>
    <p class="actions">
      <button v-if="ranking.output.found > rows" type="button" @click="rows += PAGE_ROWS">
        Show more of the {{ ranking.output.found }} players
      </button>
      <button type="button" @click="save('csv')">Save all rows for Excel</button>
      <button type="button" @click="save('svg')">Save as a picture</button>
    </p>
  </section>
  <details :open="work.models.chosen !== '' || undefined">
    <summary>For analysts</summary>
    <div class="controls"><ModelSelect :models="facts.models" /></div>
  </details>
</template>
