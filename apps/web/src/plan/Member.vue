<script setup lang="ts">
import type { SquadMember } from "@spotkick/core";
import type { Side } from "@spotkick/shootout";
import { computed, ref, watch } from "vue";
import Remove from "../parts/Remove.vue";
import { changeMember, removeMember } from "./squads.ts";

const { side, row, member } = defineProps<{
  side: Side;
  row: number;
  member: SquadMember;
  record?: string;
}>();
const isOpen = ref(false);
// When a row above is removed, this one shows another player.
watch(
  () => member.player,
  () => {
    isOpen.value = false;
  },
);

const FIGURES = [
  { key: "number", label: "Shirt number", min: 0, max: 999, scale: 1 },
  { key: "slot", label: "Fixed place in the order", min: 1, max: 11, scale: 1 },
  { key: "rate", label: "Your estimate of their scoring chance (%)", min: 0, max: 100, scale: 100 },
  {
    key: "concedes",
    label: "Your estimate of their chance of conceding (%)",
    min: 0,
    max: 100,
    scale: 100,
  },
] as const;
const figures = computed(() =>
  FIGURES.filter(({ key }) => key !== "concedes" || member.role === "keeper"),
);

const remarks = computed(() => [
  member.willing === false && "would rather not kick",
  member.slot !== undefined && `takes kick ${member.slot}`,
  member.keeperGoes && `our keeper goes ${member.keeperGoes}`,
  member.note,
]);

const set = (changes: Partial<SquadMember>) => changeMember(side, row, changes);
const control = ({ target }: Event) => target as HTMLInputElement;
const setText = (key: keyof SquadMember, event: Event) =>
  set({ [key]: control(event).value.trim() || undefined });

function setFigure({ key, scale }: (typeof FIGURES)[number], event: Event) {
  const { valueAsNumber } = control(event);
  set({ [key]: Number.isNaN(valueAsNumber) ? undefined : valueAsNumber / scale });
}

function shown({ key, scale }: (typeof FIGURES)[number]) {
  const value = member[key];
  return value === undefined ? "" : Number((value * scale).toPrecision(10));
}
</script>

<template>
  <li :class="member.status">
    <button type="button" class="name" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <b>{{ member.number }} {{ member.player }}</b>
      <span v-if="member.role === 'keeper'" class="badge">GK</span>
      <small>{{ [record, ...remarks].filter(Boolean).join(" · ") || "&nbsp;" }}</small>
    </button>
    <select
      :value="member.status"
      :aria-label="`Where ${member.player} is`"
      @change="setText('status', $event)"
    >
      <option value="on">Playing</option>
      <option value="bench">Bench</option>
      <option value="out">Out</option>
    </select>
    <Remove :what="member.player" @remove="removeMember(side, row)" />
    <div v-if="isOpen" class="controls pairs">
      <label class="check">
        <input
          type="checkbox"
          :checked="member.role === 'keeper'"
          @change="
            set({ role: control($event).checked ? 'keeper' : 'outfield', concedes: undefined })
          "
        >
        Is a keeper
      </label>
      <label class="check">
        <input
          type="checkbox"
          :checked="member.willing === false"
          @change="set({ willing: control($event).checked ? false : undefined })"
        >
        Would rather not kick
      </label>
      <label v-for="figure in figures" :key="figure.key">
        {{ figure.label }}
        <input
          type="number"
          :min="figure.min"
          :max="figure.max"
          :value="shown(figure)"
          @change="setFigure(figure, $event)"
        >
      </label>
      <template v-if="side === 'them'">
        <label>
          Our keeper goes
          <select :value="member.keeperGoes ?? ''" @change="setText('keeperGoes', $event)">
            <option value="">As the card advises</option>
            <option value="left">To the keeper's left</option>
            <option value="centre">Stays in the centre</option>
            <option value="right">To the keeper's right</option>
          </select>
        </label>
        <label
          >A note for our keeper's card
          <input type="text" :value="member.note" @change="setText('note', $event)"></label
        >
      </template>
    </div>
  </li>
</template>
