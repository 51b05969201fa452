<script setup lang="ts">
import { counted, listed } from "@spotkick/core";
import { type Side, sideSize, TEAM_SIZE } from "@spotkick/shootout";
import { computed, ref } from "vue";
import type { Input } from "../jobs/read.ts";
import type { OutputOf } from "../jobs/worker.ts";
import PlayerSearch from "../parts/PlayerSearch.vue";
import { change, work } from "../work/work.ts";
import Member from "./Member.vue";
import SquadImport from "./SquadImport.vue";
import { addMember, SIDES } from "./squads.ts";

const { side, checks } = defineProps<{
  side: Side;
  input: Input;
  teams: string[];
  checks?: OutputOf<"checkSquad">;
}>();

const squad = computed(() => work[side]);
const recordOf = (row: number) => {
  const check = checks?.[row];
  if (check?.player !== squad.value.members[row]!.player) return undefined;
  return check.choices ? "name to confirm" : check.record;
};

const playing = computed(() => squad.value.members.filter(({ status }) => status === "on"));
const size = computed(() => work.plan.players[side] ?? sideSize(squad.value.members));

const summary = computed(() => {
  const { length } = playing.value;
  const empty = (size.value ?? length) - length;
  return `${length} on the pitch${empty > 0 ? `, and typical players fill ${counted(empty, "more place")}` : ""}. Choose a name for more settings.`;
});

const warning = computed(() => {
  const { length } = playing.value;
  const keepers = playing.value.filter(({ role }) => role === "keeper").map(({ player }) => player);
  if (keepers.length > 1)
    return `${listed(keepers)} are on the pitch as keepers. Keep one, and move the rest to the bench.`;
  if (size.value === undefined)
    return `Only ${length} players are on the pitch. Set ${TEAM_SIZE - length} more to Playing, or say how many players are left on the pitch under "More settings".`;
  return (
    length > TEAM_SIZE &&
    `${length} players are on the pitch. Move ${length - TEAM_SIZE} to the bench.`
  );
});

const after = ref<HTMLElement>();

const rename = ({ target }: Event) =>
  change("Renamed a team", () =>
    Object.assign(squad.value, { name: (target as HTMLInputElement).value.trim() }),
  );
</script>

<template>
  <section class="panel squad" :aria-label="SIDES[side]">
    <div class="heading">
      <h2>{{ SIDES[side] }}</h2>
      <input
        type="text"
        aria-label="Team name"
        placeholder="Team name"
        :value="squad.name"
        @change="rename"
      >
    </div>
    <p v-if="side === 'them' && squad.members.length === 0" class="aside">
      If you do not know their players, leave this list empty. The plan then assumes typical
      players.
    </p>
    <SquadImport :side :input :teams />
    <slot />
    <template v-if="squad.members.length > 0">
      <p v-if="warning" class="note warning">{{ warning }}</p>
      <button type="button" class="skip" @click="after!.focus()">Skip these players</button>
      <ul class="rows members">
        <Member
          v-for="(member, row) in squad.members"
          :key="row"
          :side
          :row
          :member
          :record="recordOf(row)"
        />
      </ul>
      <p ref="after" class="aside" tabindex="-1">{{ summary }}</p>
    </template>
    <PlayerSearch
      :input
      label="Add a player"
      takes-newcomers
      @pick="addMember(side, $event.member)"
      @typed="addMember(side, { player: $event, role: 'outfield' })"
    />
  </section>
</template>
