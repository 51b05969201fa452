<script setup lang="ts">
import { counted, type Setting } from "@spotkick/core";
import { computed, ref } from "vue";
import Chips from "../parts/Chips.vue";
import FileButton from "../parts/FileButton.vue";
import Remove from "../parts/Remove.vue";
import { clearSquad, SIDES } from "../plan/squads.ts";
import { removeFile, replaceFile } from "../work/files.ts";
import { reading } from "../work/input.ts";
import type { DataFile } from "../work/schema.ts";
import { change, changeWithNotice, work } from "../work/work.ts";
import { describeAnswer } from "./answers.ts";

const ROLES: Record<DataFile["role"], string> = {
  matches: "Match kicks",
  training: "Training kicks",
  players: "Players' details",
  aliases: "Other spellings of names",
};
const MOST_LISTED = 8;

const listsAll = ref(false);
const files = computed(() =>
  work.data.files.filter(
    ({ name }, at) => listsAll.value || at < MOST_LISTED || name === reading.output?.failure?.file,
  ),
);

function setRole(file: DataFile, { target }: Event) {
  const role = (target as HTMLSelectElement).value;
  change(`Changed what ${file.name} holds`, () => {
    if (role !== "squad") return Object.assign(file, { role });
    work.data.files = work.data.files.filter(({ id }) => id !== file.id);
    work.lists.push({ id: file.id, name: file.name, answers: [] });
  });
}

const takeBack = (answers: Setting[], at: number) =>
  changeWithNotice("Removed an answer", () => answers.splice(at, 1));
</script>

<template>
  <ul class="rows">
    <li v-for="file in files" :key="file.name">
      <b class="name">{{ file.name }}</b>
      <template v-if="!file.bundled">
        <select
          :value="file.role"
          :aria-label="`What ${file.name} holds`"
          @change="setRole(file, $event)"
        >
          <option v-for="(label, role) in ROLES" :key="role" :value="role">{{ label }}</option>
          <option value="squad">A squad list</option>
        </select>
        <FileButton
          class="button"
          :label="`A newer version of ${file.name}`"
          @choose="replaceFile(file.name, $event[0]!)"
          >Replace</FileButton
        >
      </template>
      <Remove :what="file.name" @remove="removeFile(file)" />
      <Chips :labels="file.answers.map(describeAnswer)" @remove="takeBack(file.answers, $event)" />
    </li>
    <li v-if="work.data.files.length > files.length">
      <button type="button" @click="listsAll = true">
        List all {{ work.data.files.length }} files
      </button>
    </li>
    <li v-for="(list, at) in work.lists" :key="list.id">
      <span class="name"
        ><b>{{ list.name }}</b> <small>{{ list.side && SIDES[list.side] }}</small></span
      >
      <Remove
        :what="list.name"
        @remove="changeWithNotice(`Removed ${list.name}`, () => work.lists.splice(at, 1))"
      />
    </li>
    <template v-for="(title, side) in SIDES" :key="side">
      <li v-if="work[side].members.length > 0">
        <span class="name"
          ><b>{{ title }}</b>
          <small>{{
            [work[side].name, counted(work[side].members.length, "player")]
              .filter(Boolean)
              .join(", ")
          }}</small></span
        >
        <Remove :what="title.toLowerCase()" @remove="clearSquad(side)" />
      </li>
    </template>
  </ul>
  <Chips
    :labels="work.data.answers.map(describeAnswer)"
    @remove="takeBack(work.data.answers, $event)"
  />
</template>
