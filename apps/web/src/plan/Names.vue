<script setup lang="ts">
// Asks about squad names that resemble a name in the data. Names that differ only by initials are confirmed together.
import type { KnownPlayer } from "@spotkick/workflow/squads";
import { computed, reactive } from "vue";
import Ask from "../files/Ask.vue";
import type { NameChecks } from "./name-checks.ts";
import { declareNew, identify, removeMember } from "./squads.ts";

const { names } = defineProps<{ names: NameChecks }>();
const checks = computed(() => names.job.output!);

const about = ({ team, record }: KnownPlayer) => [team, record].filter(Boolean).join(", ");

const unticked = reactive(new Set<string>());
/** Names that were left unconfirmed in the joint question, and are now asked about one at a time. */
const single = reactive(new Set<string>());

const alike = computed(() =>
  checks.value.flatMap(({ player, byInitials: known }, row) =>
    known && !single.has(player) ? { player, known, row } : [],
  ),
);

function confirm() {
  identify(
    names.side!,
    alike.value.filter(({ player }) => !unticked.has(player)),
  );
  for (const { player } of alike.value) single.add(player);
}

const next = computed(() => {
  const row = checks.value.findIndex(({ choices }) => choices);
  const { player, choices = [] } = checks.value[row]!;
  return {
    question: `Who is ${player}?`,
    about: "Your files have a similar name. Choose the player whom you mean.",
    answers: [
      ...choices.map((known) => ({
        label: `${known.member.player} (${about(known)})`,
        give: () => identify(names.side!, [{ row, known }]),
      })),
      { label: "Someone with no record", give: () => declareNew(player) },
      { label: "Remove them from the list", give: () => removeMember(names.side!, row) },
    ],
  };
});
</script>

<template>
  <Ask
    :inert="!names.job.isCurrent()"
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
  <Ask v-else :inert="!names.job.isCurrent()" :key="next.question" v-bind="next" />
</template>
