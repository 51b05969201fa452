<script setup lang="ts">
import type { Alias, SuggestedAlias } from "@spotkick/data";
import Chips from "../parts/Chips.vue";
import { ignoreDoubleTap } from "../work/taps.ts";
import { change, changeWithNotice, work } from "../work/work.ts";

defineProps<{ suggested: SuggestedAlias[] }>();

const nameOf = ({ name, team }: Alias) => (team ? `${name} (${team})` : name);
const accept = (alias: Alias) =>
  change(`Read ${alias.name} as ${alias.as}`, () => work.data.aliases.push(alias));
const takeBack = (at: number) =>
  changeWithNotice("Removed a change of name", () => work.data.aliases.splice(at, 1));
</script>

<template>
  <details v-if="suggested.length + work.data.aliases.length > 0">
    <summary>
      Names to check: two spellings of one player, or two players with one name ({{
        suggested.length
      }})
    </summary>
    <ul class="rows">
      <li v-for="({ reason, ...alias }, at) in suggested" :key="at">
        <span class="name"
          >Read {{ nameOf(alias) }} as <b>{{ alias.as }}</b>? <small>{{ reason }}</small></span
        >
        <button type="button" @click="ignoreDoubleTap($event, () => accept(alias))">Accept</button>
      </li>
    </ul>
    <Chips
      :labels="work.data.aliases.map((alias) => `${nameOf(alias)} is read as ${alias.as}`)"
      @remove="takeBack"
    />
  </details>
</template>
