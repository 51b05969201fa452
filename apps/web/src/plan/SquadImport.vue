<script setup lang="ts">
// The three ways to a whole squad: a team in the data, a pasted list, or a file.
import type { Side } from "@spotkick/shootout";
import { ref, watch } from "vue";
import type { Input } from "../jobs/read.ts";
import FileButton from "../parts/FileButton.vue";
import Problem from "../parts/Problem.vue";
import Status from "../parts/Status.vue";
import TeamPicker from "../parts/TeamPicker.vue";
import { addSquadFile } from "../work/files.ts";
import { useJob } from "../work/jobs.ts";
import { work } from "../work/work.ts";
import { setSquad } from "./squads.ts";

const { side, input } = defineProps<{ side: Side; input: Input; teams: string[] }>();
const isOpen = ref(work[side].members.length === 0 || work.pasted[side] !== "");
const summary = ref<HTMLElement>();

const draft = useJob("draftSquad");
const reading = useJob("readSquad");
watch(() => work.pasted[side], reading.clear);

function close() {
  isOpen.value = false;
  summary.value!.focus();
}

async function fillFrom(team: string) {
  const members = await draft.run({ input, team });
  if (!members) return;
  setSquad(side, members, team);
  close();
}

async function usePasted() {
  const members = (await reading.run({ input, list: work.pasted[side] }))?.squad;
  if (!members) return;
  setSquad(side, members);
  work.pasted[side] = "";
  close();
}
</script>

<template>
  <details :open="isOpen" @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary ref="summary">
      {{ work[side].members.length > 0 ? "Replace the whole list" : "Fill in the list" }}
    </summary>
    <div class="stack">
      <label>
        Paste a list
        <textarea
          v-model="work.pasted[side]"
          rows="5"
          spellcheck="false"
          :placeholder="'A name on each line:\n1 Manuel Neuer (GK)\n9 Harry Kane\nSubs:\nThomas Müller'"
        />
      </label>
      <p class="actions">
        <button
          type="button"
          class="primary"
          :disabled="!work.pasted[side].trim()"
          @click="usePasted"
        >
          Use this list
        </button>
        <FileButton class="button" label="A squad file" @choose="addSquadFile(side, $event[0]!)"
          >Choose a file</FileButton
        >
      </p>
      <Status :job="reading" doing="Reading" />
      <Problem v-if="reading.output?.failure" :message="reading.output.failure.message" />
      <TeamPicker
        label="Or start from a team's recent takers and keepers"
        :teams
        @pick="fillFrom"
      />
      <Status :job="draft" doing="Reading" />
    </div>
  </details>
</template>
