<script setup lang="ts">
import type { RankedPlayer } from "@spotkick/core";
import { formatPercent, type Skill } from "@spotkick/report/table";
import { computed } from "vue";

const { players } = defineProps<{
  players: RankedPlayer[];
  keepers: boolean;
  skill: Skill;
  canScout: boolean;
}>();
defineEmits<{ scout: [player: RankedPlayer] }>();

const range = ({ lower, upper }: RankedPlayer) =>
  `${Math.round(100 * lower)}–${formatPercent(upper)}`;

/** Converts a chance to a position on the bar, whose scale covers every interval shown. */
const place = computed(() => {
  const least = Math.min(...players.map(({ lower }) => lower));
  const span = Math.max(...players.map(({ upper }) => upper)) - least || 1;
  return (chance: number) => `${(100 * (chance - least)) / span}%`;
});
</script>

<template>
  <table class="ranking">
    <thead>
      <tr>
        <th class="number" aria-label="Rank">#</th>
        <th>{{ keepers ? "Keeper" : "Taker" }}</th>
        <th class="number">
          {{ skill === "wrong-way" ? "Wrong way" : keepers ? "Conceded" : "Scored" }}
        </th>
        <th class="number">Next kick</th>
        <th class="range">Could really be</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in players" :key="row.id">
        <td class="number">{{ row.rank }}</td>
        <td class="name">
          <button v-if="canScout" type="button" class="link" @click="$emit('scout', row)">
            {{ row.player }}
          </button>
          <b v-else>{{ row.player }}</b>
          <small>{{ row.teams.at(-1) }}</small>
        </td>
        <td class="number">
          {{ row.scored }} of {{ row.taken }}
          <small v-if="row.trainingRecord"
            >training {{ row.trainingRecord.scored }}/{{ row.trainingRecord.taken }}</small
          >
        </td>
        <td class="number">
          <b>{{ formatPercent(row.mean, 1) }}</b>
          <small class="narrow">{{ range(row) }}</small>
        </td>
        <td class="range">
          <div>
            <span>{{ range(row) }}</span>
            <i
              :style="{
                '--lower': place(row.lower),
                '--mean': place(row.mean),
                '--upper': place(row.upper),
              }"
            />
          </div>
        </td>
      </tr>
    </tbody>
  </table>
  <p class="aside">
    "Next kick" is the chance that
    {{
      skill === "wrong-way"
        ? "the keeper goes the wrong way on the next penalty"
        : "the next penalty is a goal"
    }}. It allows for luck, so a short run of good or bad kicks counts for little. The player's true
    chance lies in the range 19 times in 20.
  </p>
</template>
