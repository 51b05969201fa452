<script setup lang="ts">
import type { KnownPlayer } from "@spotkick/workflow/squads";
import { computed } from "vue";
import SidesQuestion from "../files/SidesQuestion.vue";
import type { Input } from "../jobs/read.ts";
import { chosenModel } from "../models/own-model.ts";
import Chips from "../parts/Chips.vue";
import Notes from "../parts/Notes.vue";
import PlayerSearch from "../parts/PlayerSearch.vue";
import Report from "../parts/Report.vue";
import Status from "../parts/Status.vue";
import TeamPicker from "../parts/TeamPicker.vue";
import Names from "../plan/Names.vue";
import { useNameChecks } from "../plan/name-checks.ts";
import { SIDES } from "../plan/squads.ts";
import type { Facts } from "../work/input.ts";
import { download, useJob } from "../work/jobs.ts";
import type { Work } from "../work/schema.ts";
import { changeWithNotice, work } from "../work/work.ts";

const { input } = defineProps<{ input: Input; facts: Facts }>();

const names = useNameChecks(input, () => {
  const { group } = work.view;
  return group && "side" in group ? group.side : undefined;
});

/** The workflow's request for the chosen players, team or squad, and the report's title. */
const subject = computed(() => {
  const { group, scouted } = work.view;
  if (group && "team" in group) return { question: { team: group.team }, title: group.team };
  if (group) {
    const title = work[group.side].name || SIDES[group.side];
    return names.settled?.squad.length ? { question: names.settled, title } : undefined;
  }
  const ids = (keepers: boolean) => {
    const chosen = scouted.filter(({ isKeeper }) => isKeeper === keepers);
    return chosen.length > 0 ? chosen.map(({ id }) => id) : undefined;
  };
  return scouted.length > 0 ? { question: { takers: ids(false), keepers: ids(true) } } : undefined;
});
const request = computed(() => subject.value && { ...subject.value, input, model: chosenModel() });
const scouting = useJob("scout", () => request.value);
const saving = useJob("saveScouting");

const labels = computed(() =>
  subject.value?.title ? [subject.value.title] : work.view.scouted.map(({ player }) => player),
);

function add({ id, member: { player, role } }: KnownPlayer) {
  const added = { id, player, isKeeper: role === "keeper" };
  const others = work.view.scouted.filter(
    (other) => other.id !== id || other.isKeeper !== added.isKeeper,
  );
  Object.assign(work.view, { scouted: [...others, added], group: undefined });
}

const scoutAll = (group: Work["view"]["group"]) => Object.assign(work.view, { scouted: [], group });

const remove = (at: number, label: string) =>
  changeWithNotice(`Removed ${label}`, () =>
    Object.assign(work.view, { scouted: work.view.scouted.toSpliced(at, 1), group: undefined }),
  );

const save = async () =>
  download(`scouting ${labels.value[0]}.html`, await saving.run(request.value!));
</script>

<template>
  <div class="controls halves">
    <PlayerSearch :input label="Find a player" @pick="add" />
    <TeamPicker label="Or a whole team" :teams="facts.teams" @pick="scoutAll({ team: $event })" />
  </div>
  <p class="actions">
    <template v-for="(title, side) in SIDES" :key="side">
      <button v-if="work[side].members.length > 0" type="button" @click="scoutAll({ side })">
        Scout {{ title.toLowerCase() }}
      </button>
    </template>
  </p>
  <Names v-if="names.hasUnconfirmed" :names />
  <SidesQuestion v-else />
  <Chips :labels @remove="remove" />
  <p v-if="!request && !work.view.group" class="aside">
    Choose one player for their page, or several to set them side by side.
  </p>
  <Status :job="scouting" doing="Scouting" />
  <Status :job="saving" doing="Saving" />
  <div v-if="scouting.output" :class="{ outdated: scouting.status === 'running' }">
    <component :is="'style'">{{ scouting.output.styles }}</component>
    <p><button type="button" class="primary" @click="save">Save this report</button></p>
    <Notes :notes="scouting.output.notes" />
    <section
      v-for="({ heading, html }, at) in scouting.output.sections"
      :key="at"
      class="panel scouting deferred"
    >
      <h2 v-if="heading">{{ heading }}</h2>
      <Report :html />
    </section>
    <p class="aside">{{ scouting.output.footer }}</p>
  </div>
</template>
