<script setup lang="ts">
import type { SquadMember } from "@spotkick/core";
import { computed } from "vue";
import type { Input } from "../jobs/read.ts";
import type { OutputOf } from "../jobs/worker.ts";
import { modelChoice } from "../model/own-model.ts";
import { PRESSURES } from "../shootout/choices.ts";
import { download, plain, useJob } from "../work/jobs.ts";
import { kept } from "../work/kept.ts";
import ModelSelect from "../work/ModelSelect.vue";
import Status from "../work/Status.vue";
import Squad from "./Squad.vue";

const SIDES = { us: "Our squad", them: "Their squad" };

const props = defineProps<{ input: Input; facts: NonNullable<OutputOf<"read">["facts"]> }>();
const settings = kept("plan", {
  squads: { us: [] as SquadMember[], them: [] as SquadMember[] },
  teams: { us: "Us", them: "Them" },
  players: { us: 11, them: 11 },
  newcomers: [] as string[],
  model: "",
  pressure: "none",
  first: "toss" as const,
  opponentOrder: "best" as const,
});

const checkOf = (side: keyof typeof SIDES) =>
  useJob("checkSquad", () => ({
    input: props.input,
    ...plain({ squad: settings.value.squads[side], newcomers: settings.value.newcomers }),
  }));
const checks = { us: checkOf("us"), them: checkOf("them") };
const doubtful = computed(() =>
  Object.values(checks).flatMap(({ output = [] }) =>
    output.filter(({ choices }) => choices).map(({ player }) => player),
  ),
);
const isListed = computed(() =>
  Object.values(settings.value.squads).every((squad) => squad.length > 0),
);

const request = computed(() => {
  const { teams, model, ...tie } = plain(settings.value);
  return {
    tie: { ...tie, input: props.input, model: modelChoice(model) },
    teams: { us: teams.us || "Us", them: teams.them || "Them" },
  };
});
const plan = useJob("plan", () =>
  isListed.value && doubtful.value.length === 0 ? request.value : undefined,
);
const saving = useJob("savePlan");

async function save(as: "sheet" | "card") {
  const { us, them } = request.value.teams;
  download(`${us} v ${them} ${as}.html`, "text/html", await saving.run({ ...request.value, as }));
}
</script>

<template>
  <p v-if="!facts.hasTakers" class="custom-block warning">
    A plan needs takers, and these files have only keepers.
  </p>
  <div v-else>
    <div class="squads">
      <Squad
        v-for="(title, side) in SIDES"
        :key="side"
        v-model:squad="settings.squads[side]"
        v-model:name="settings.teams[side]"
        v-model:size="settings.players[side]"
        :title
        :input
        :teams="facts.teams"
        :checks="checks[side].output"
        @is-new="settings.newcomers.push($event)"
      />
    </div>
    <p v-if="settings.newcomers.length > 0" class="actions">
      <button
        v-for="(name, at) in settings.newcomers"
        :key="at"
        type="button"
        class="button chip"
        @click="settings.newcomers.splice(at, 1)"
      >
        {{ name }} has no record ✕
      </button>
    </p>
    <div class="controls">
      <label>
        Who kicks first
        <select v-model="settings.first">
          <option value="toss">The toss is to come</option>
          <option value="us">We do</option>
          <option value="them">They do</option>
        </select>
      </label>
      <label>
        Their order
        <select v-model="settings.opponentOrder">
          <option value="best">Their best</option>
          <option value="listed">As listed</option>
        </select>
      </label>
      <label>
        Pressure
        <select v-model="settings.pressure">
          <option v-for="(label, id) in PRESSURES" :key="id" :value="id">{{ label }}</option>
          <option v-if="facts.hasShootouts || settings.pressure === 'fitted'" value="fitted">
            As in the shootouts in your files
          </option>
        </select>
      </label>
      <ModelSelect v-model="settings.model" :models="facts.models" />
    </div>

    <div class="summary" :class="{ outdated: plan.status === 'running' }">
      <span v-if="!isListed">Give each squad at least one player.</span>
      <span v-else-if="doubtful.length > 0">Say who is meant by {{ doubtful.join(", ") }}.</span>
      <Status v-else :job="plan" doing="Planning" quiet />
      <template v-if="plan.output">
        <span
          >Our chance
          <output :data-value="plan.output.win.mean">{{ plan.output.chance }}</output></span
        >
        <span class="actions">
          <button type="button" class="button primary" @click="save('sheet')">
            Save the sheet
          </button>
          <button v-if="plan.output.card" type="button" class="button" @click="save('card')">
            Save the card
          </button>
        </span>
      </template>
    </div>
  </div>
  <Status :job="saving" doing="Saving" />
  <template v-if="plan.output">
    <div
      class="report plan"
      :class="{ outdated: plan.status === 'running' }"
      v-html="plan.output.html"
    />
    <div v-if="plan.output.card" class="report" v-html="plan.output.card" />
    <p v-else>
      The keeper's card needs the side of each kick, which these files lack or leave in doubt.
    </p>
  </template>
</template>

<style scoped>
.squads {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: 16px;
  margin-top: 16px;
}
/* It stays in sight while the squads are edited. */
.summary {
  position: sticky;
  bottom: 0;
  display: flex;
  flex-wrap: wrap;
  gap: 4px 12px;
  align-items: center;
  justify-content: space-between;
  padding: 8px 0;
  border-top: 1px solid var(--vp-c-divider);
  background: var(--vp-c-bg);
  font-size: 14px;
}
.summary :deep(p) {
  margin: 0;
}
output {
  font-size: 22px;
  font-weight: 700;
}
.outdated output,
.report.outdated {
  opacity: 0.45;
}
</style>
