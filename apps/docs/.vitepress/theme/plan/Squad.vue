<script setup lang="ts">
import type { SquadMember } from "@spotkick/core";
import { computed, ref } from "vue";
import type { Input } from "../jobs/read.ts";
import type { OutputOf } from "../jobs/worker.ts";
import { useJob } from "../work/jobs.ts";
import Member from "./Member.vue";
import PlayerSearch from "./PlayerSearch.vue";
import SquadImport from "./SquadImport.vue";

const props = defineProps<{
  title: string;
  input: Input;
  teams: string[];
  checks?: OutputOf<"checkSquad">;
}>();
defineEmits<{ isNew: [name: string] }>();
const squad = defineModel<SquadMember[]>("squad", { required: true });
const name = defineModel<string>("name", { required: true });
const size = defineModel<number>("size", { required: true });

const SIZES = [11, 10, 9, 8, 7];
const draft = useJob("draftSquad");
const showsFigures = ref(false);
const playing = computed(() => squad.value.filter(({ status }) => status === "on"));

async function fillFrom({ target }: Event) {
  const chooser = target as HTMLSelectElement;
  const team = chooser.value;
  chooser.value = "";
  if (squad.value.length > 0 && !confirm(`Replace this list with the players of ${team}?`)) return;
  squad.value = (await draft.run({ input: props.input, team })) ?? squad.value;
  name.value = team;
}

function take(list: SquadMember[]) {
  draft.clear();
  squad.value = list;
}

function add(member: Omit<SquadMember, "status">) {
  const hasKeeper = playing.value.some(({ role }) => role === "keeper");
  const isFull = playing.value.length >= size.value || (member.role === "keeper" && hasKeeper);
  squad.value = [...squad.value, { ...member, status: isFull ? "bench" : "on" }];
}
</script>

<template>
  <section class="controls squad" :aria-label="title">
    <h3>{{ title }}</h3>
    <div class="pair">
      <label>Name <input v-model.lazy.trim="name" type="text"></label>
      <label>
        Players
        <select v-model="size">
          <option v-for="count in SIZES" :key="count" :value="count">{{ count }}</option>
        </select>
      </label>
    </div>
    <label v-if="teams.length > 0">
      Start from a team in the data
      <select @change="fillFrom">
        <option value="">Choose…</option>
        <option v-for="team in teams" :key="team">{{ team }}</option>
      </select>
    </label>
    <small v-if="draft.output">
      These took or faced most of its kicks, in its last three seasons where the data has seasons.
      Add anyone else below.
    </small>
    <SquadImport :input @read="take" />
    <PlayerSearch :input @add="add" />
    <template v-if="squad.length > 0">
      <ul>
        <Member
          v-for="(member, row) in squad"
          :key="row"
          :model-value="member"
          :check="checks?.[row]?.player === member.player ? checks[row] : undefined"
          :shows-figures
          @update:model-value="squad = squad.with(row, $event)"
          @remove="squad = squad.toSpliced(row, 1)"
          @is-new="$emit('isNew', member.player)"
        />
      </ul>
      <small
        >{{ playing.length }} on the pitch{{
          playing.length < size
            ? `, and typical players fill the other ${size - playing.length} places`
            : ""
        }}.</small
      >
      <label class="check"
        ><input v-model="showsFigures" type="checkbox"> Shirts, fixed places and my own rates</label
      >
    </template>
  </section>
</template>

<style scoped>
.squad {
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  align-content: start;
  margin: 0;
  padding: 12px;
  font-size: 14px;
}
.squad :is(h3, ul) {
  margin: 0;
  padding: 0;
}
.pair {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 64px;
  gap: 8px;
}
</style>
