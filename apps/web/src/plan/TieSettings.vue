<script setup lang="ts">
import Choice from "../parts/Choice.vue";
import ModelSelect from "../parts/ModelSelect.vue";
import { PRESSURES } from "../shootouts/choices.ts";
import type { Facts } from "../work/input.ts";
import { work } from "../work/work.ts";

defineProps<{ facts: Facts }>();

const WHOSE = { us: "Our", them: "Their" } as const;
const DIVISIONS = [
  "Top division",
  "Second division",
  "Third division",
  "Fourth division",
  "Fifth division",
  "Sixth division",
];
const SIZES = [11, 10, 9, 8, 7];
</script>

<template>
  <section class="panel" aria-label="The tie">
    <h2>The tie</h2>
    <div class="controls">
      <Choice
        v-model="work.plan.first"
        label="Who kicks first"
        :choices="[
          ['toss', 'Not known yet'],
          ['us', 'Us'],
          ['them', 'Them'],
        ]"
      />
      <label v-for="(whose, side) in WHOSE" :key="side">
        {{ whose }} division
        <select v-model="work.plan.divisions[side]">
          <option v-for="(label, at) in DIVISIONS" :key="label" :value="at + 1">{{ label }}</option>
        </select>
      </label>
    </div>
    <details>
      <summary>More settings</summary>
      <div class="controls">
        <label>
          Their order
          <select v-model="work.plan.opponentOrder">
            <option value="likely">Their usual takers first</option>
            <option value="best">Their best first</option>
            <option value="listed">As listed</option>
          </select>
        </label>
        <label v-for="(whose, side) in WHOSE" :key="side">
          {{ whose }} players left on the pitch
          <select v-model="work.plan.players[side]">
            <option :value="undefined">As in the list</option>
            <option v-for="count in SIZES" :key="count" :value="count">{{ count }}</option>
          </select>
        </label>
        <label>
          Pressure
          <select v-model="work.plan.pressure">
            <option v-for="(label, id) in PRESSURES" :key="id" :value="id">{{ label }}</option>
            <option v-if="facts.hasShootouts || work.plan.pressure === 'fitted'" value="fitted">
              As in the shootouts in your files
            </option>
          </select>
        </label>
        <ModelSelect :models="facts.models" />
      </div>
    </details>
  </section>
</template>
