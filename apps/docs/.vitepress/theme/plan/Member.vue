<script setup lang="ts">
import type { SquadMember } from "@spotkick/core";
import type { OutputOf } from "../jobs/worker.ts";

type Check = OutputOf<"checkSquad">[number];

defineProps<{ check?: Check; showsFigures: boolean }>();
defineEmits<{ remove: []; isNew: [] }>();
const member = defineModel<SquadMember>({ required: true });

const FIGURES = {
  number: { label: "Shirt", min: 0, max: 999, step: 1 },
  slot: { label: "Fixed place", min: 1, max: 11, step: 1 },
  rate: { label: "Own rate", min: 0, max: 1, step: 0.01 },
  concedes: { label: "Concedes", min: 0, max: 1, step: 0.01 },
};

function change(changes: Partial<SquadMember>) {
  member.value = { ...member.value, ...changes };
}

function setFigure(figure: string, { target }: Event) {
  const { value } = target as HTMLInputElement;
  change({ [figure]: value === "" ? undefined : Number(value) });
}

const toggleKeeper = () =>
  change({ role: member.value.role === "keeper" ? "outfield" : "keeper", concedes: undefined });
</script>

<template>
  <li :class="member.status">
    <span class="name"
      >{{ member.player }} <small>{{ check?.choices ? "" : check?.record }}</small></span
    >
    <button
      type="button"
      class="button"
      :class="{ primary: member.role === 'keeper' }"
      :aria-pressed="member.role === 'keeper'"
      :aria-label="`${member.player} is a keeper`"
      @click="toggleKeeper"
    >
      GK
    </button>
    <select
      :value="member.status"
      :aria-label="`Where ${member.player} is`"
      @change="change({ status: $event.target.value })"
    >
      <option value="on">On</option>
      <option value="bench">Bench</option>
      <option value="out">Out</option>
    </select>
    <button
      type="button"
      class="button"
      :aria-label="`Remove ${member.player}`"
      @click="$emit('remove')"
    >
      ✕
    </button>
    <div v-if="check?.choices" class="below doubt custom-block warning">
      Who is he?
      <button
        v-for="({ member: { player, id }, record, team }, at) in check.choices"
        :key="at"
        type="button"
        class="button"
        @click="change({ player, id })"
      >
        {{ player }} <small>{{ [team, record].filter(Boolean).join(", ") }}</small>
      </button>
      <button type="button" class="button" @click="$emit('isNew')">Someone with no record</button>
    </div>
    <div v-if="showsFigures" class="below figures">
      <template v-for="({ label, ...range }, figure) in FIGURES" :key="figure">
        <label v-if="figure !== 'concedes' || member.role === 'keeper'">
          {{ label }}
          <input
            type="number"
            v-bind="range"
            :value="member[figure]"
            @change="setFigure(figure, $event)"
          >
        </label>
      </template>
    </div>
  </li>
</template>

<style scoped>
.tool li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto 72px auto;
  gap: 4px;
  align-items: center;
  margin: 0;
  padding: 3px 0;
  border-top: 1px solid var(--vp-c-divider);
  line-height: 1.25;
}
li > .button {
  padding-inline: 8px;
}
li > select {
  padding-inline: 2px;
}
.name {
  overflow-wrap: anywhere;
}
li:not(.on) .name {
  color: var(--vp-c-text-2);
}
small {
  display: inline-block;
  color: var(--vp-c-text-2);
  font-size: 12px;
}
.below {
  display: grid;
  grid-column: 1 / -1;
  gap: 4px;
}
.tool .doubt {
  margin: 2px 0;
  padding: 8px;
}
.figures {
  grid-template-columns: repeat(4, minmax(0, 1fr));
}
.tool .figures label {
  font-size: 11px;
}
</style>
