<script setup lang="ts">
import { computed, ref } from "vue";
import SidesQuestion from "../files/SidesQuestion.vue";
import type { Input } from "../jobs/read.ts";
import { chosenModel } from "../models/own-model.ts";
import Chips from "../parts/Chips.vue";
import Report from "../parts/Report.vue";
import Status from "../parts/Status.vue";
import type { Facts } from "../work/input.ts";
import { download, useJob } from "../work/jobs.ts";
import { changeWithNotice, snapshot, work } from "../work/work.ts";
import Names from "./Names.vue";
import { useNameChecks } from "./name-checks.ts";
import Squad from "./Squad.vue";
import { SIDES } from "./squads.ts";
import TieSettings from "./TieSettings.vue";

const { input } = defineProps<{ input: Input; facts: Facts }>();

const names = { us: useNameChecks(input, () => "us"), them: useNameChecks(input, () => "them") };

/** The first team with a name to confirm. The app asks about one team at a time. */
const asked = computed(() => (["us", "them"] as const).find((side) => names[side].hasUnconfirmed));

const request = computed(() => {
  const { us, them, newcomers, plan } = snapshot(work);
  const { divisions, ...terms } = plan;
  return {
    ...{ ...terms, input, newcomers, model: chosenModel() },
    squad: us.members,
    opponent: them.members.length > 0 ? them.members : undefined,
    divisions: divisions.us === divisions.them ? undefined : divisions,
    teams: { us: us.name || "Us", them: them.name || "Them" },
  };
});
const isListed = computed(() => work.us.members.length > 0);
const plan = useJob("plan", () => (isListed.value && !asked.value ? request.value : undefined));
const saving = useJob("savePlan");

async function save(as: "sheet" | "card") {
  const { us, them } = request.value.teams;
  download(`${us} v ${them} ${as}.html`, await saving.run({ ...request.value, as }));
}

const result = ref<HTMLElement>();
const goTo = (element?: HTMLElement | null) => {
  element?.scrollIntoView({ block: "start" });
  element?.focus({ preventScroll: true });
};
const goToQuestion = () => goTo(document.querySelector<HTMLElement>(".question h2"));
</script>

<template>
  <div>
    <div class="squads">
      <Squad
        v-for="(_, side) in SIDES"
        :key="side"
        :side
        :input
        :teams="facts.teams"
        :checks="names[side].job.output"
      >
        <Names v-if="asked === side" :names="names[side]" />
      </Squad>
    </div>
    <Chips
      :labels="work.newcomers.map((name) => `${name} has no record`)"
      @remove="changeWithNotice('Removed an answer', () => work.newcomers.splice($event, 1))"
    />
    <TieSettings :facts />

    <div v-if="plan.output" :class="{ outdated: plan.status === 'running' }">
      <component :is="'style'">{{ plan.output.styles }}</component>
      <section class="panel plan">
        <h2 ref="result" tabindex="-1">The plan</h2>
        <Report :html="plan.output.html" />
      </section>
      <section v-if="plan.output.card" class="panel">
        <h2>{{ plan.output.card.heading }}</h2>
        <Report :html="plan.output.card.html" />
        <button type="button" @click="save('card')">Save the card</button>
      </section>
      <p v-else-if="!facts.hasSides" class="aside">
        There is no card for your keeper, because your files do not clearly say where each kick went
        (left, centre or right).
      </p>
      <SidesQuestion />
    </div>

    <Status :job="saving" doing="Saving" />
    <div class="bar">
      <span v-if="!isListed">Add at least one player to our squad to see a plan.</span>
      <button v-else-if="asked" type="button" class="link" @click="goToQuestion">
        Confirm the names in {{ SIDES[asked].toLowerCase() }} to see the plan
      </button>
      <Status v-else :job="plan" doing="Planning" quiet />
      <template v-if="plan.output">
        <span class="chance" :class="{ outdated: plan.status === 'running' }">
          <span
            >We win <output :data-value="plan.output.win">{{ plan.output.chance }}</output></span
          >
          <button type="button" class="link" @click="goTo(result)">See the plan</button>
        </span>
        <button type="button" class="primary" @click="save('sheet')">Save the sheet</button>
      </template>
    </div>
  </div>
</template>
