<script setup lang="ts">
// The names in a squad that may mean someone in the files. Those that differ only by initials are asked together.
import type { Side } from "@spotkick/shootout";
import type { KnownPlayer } from "@spotkick/workflow/squads";
import { computed, reactive } from "vue";
import Ask from "../files/Ask.vue";
import type { OutputOf } from "../jobs/worker.ts";
import { declareNew, identify, removeMember } from "./squads.ts";

const { side, checks } = defineProps<{ side: Side; checks: OutputOf<"checkSquad"> }>();

const about = ({ team, record }: KnownPlayer) => [team, record].filter(Boolean).join(", ");

/** Names that the user has unticked, and then those that are to be asked about singly. */
const unticked = reactive(new Set<string>());
const single = reactive(new Set<string>());

const alike = computed(() =>
  checks.flatMap(({ player, byInitials: known }, row) =>
    known && !single.has(player) ? { player, known, row } : [],
  ),
);

function confirm() {
  identify(
    side,
    alike.value.filter(({ player }) => !unticked.has(player)),
  );
  for (const { player } of alike.value) single.add(player);
}

const next = computed(() => {
  const row = checks.findIndex(({ choices }) => choices);
  const { player, choices = [] } = checks[row]!;
  return {
    question: `Who is ${player}?`,
    about: "Your files have a name like it. Is it the same player?",
    answers: [
      ...choices.map((known) => ({
        label: `${known.member.player} (${about(known)})`,
        give: () => identify(side, [{ row, known }]),
      })),
      { label: "Someone with no record", give: () => declareNew(player) },
      { label: "Remove them from the list", give: () => removeMember(side, row) },
    ],
  };
});
</script>

<template>
  <Ask
    v-if="alike.length > 1"
    question="Are these the same players?"
    about="Untick any that are not."
    :answers="[{ label: 'Yes, use their records', isLikely: true, give: confirm }]"
  >
    <template #first>
      <label v-for="{ player, known } in alike" :key="player" class="check">
        <input
          type="checkbox"
          :checked="!unticked.has(player)"
          @change="unticked.delete(player) || unticked.add(player)"
        >
        <span
          >{{ player }} is <b>{{ known.member.player }}</b> <small>{{ about(known) }}</small></span
        >
      </label>
    </template>
  </Ask>
  <Ask v-else :key="next.question" v-bind="next" />
</template>
