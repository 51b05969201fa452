<script setup lang="ts">
// The user's files and how they were read. The page's own tool goes in the slot, once they are.
import type { Setting } from "@spotkick/core";
import { ref } from "vue";
import type { DataFile } from "../jobs/read.ts";
import { addFiles, addSample, clearWork, input, listed, removeFile } from "../work/files.ts";
import { useJob } from "../work/jobs.ts";
import { isKept } from "../work/kept.ts";
import Problem from "../work/Problem.vue";
import Status from "../work/Status.vue";
import Answers from "./Answers.vue";
import { withAnswers } from "./answers.ts";
import Questions from "./Questions.vue";
import Reading from "./Reading.vue";
import Rows from "./Rows.vue";

const ROLES = {
  matches: "matches",
  training: "training",
  players: "players' details",
  aliases: "aliases",
};
const MOST_LISTED = 8;

const read = useJob("read", () => input.value);
const problem = ref("");
const replaced = ref<string[]>([]);
const isOpen = ref(false);
const listsAll = ref(false);

async function choose({ target }: Event) {
  const chooser = target as HTMLInputElement;
  const files = [...(chooser.files ?? [])];
  problem.value = "";
  replaced.value = await addFiles(files).catch(() => {
    problem.value = "That could not be opened. Choose files, and not a folder.";
    return [];
  });
  // Otherwise the same file, mended and chosen again, would not count as a change.
  chooser.value = "";
}

function answer(to: Pick<DataFile, "answers"> | undefined, settings: Setting[]) {
  const target = to ?? listed.value;
  target.answers = withAnswers(target.answers, settings);
}

const fileOf = (id?: string) => listed.value.files.find((file) => file.id === id);
const clear = () =>
  confirm("Remove your files, squads and models from this browser?") && clearWork();
</script>

<template>
  <div class="tool">
    <label class="drop" :class="{ small: listed.files.length > 0 }">
      <input type="file" multiple aria-label="Your files" title="" @change="choose">
      <b>{{
        listed.files.length > 0 ? "Add another file" : "Drop your files here, or choose them"
      }}</b>
      <span v-if="listed.files.length === 0"
        >CSV, Excel, Parquet or JSON. One row per player, or one per kick.</span
      >
    </label>
    <Problem v-if="problem" :message="problem" />
    <p v-if="!isKept" class="custom-block warning">
      This browser blocks storage for the site, or it is full, so a reload loses your work.
    </p>

    <template v-for="(file, index) in listed.files" :key="file.id">
      <template v-if="listsAll || index < MOST_LISTED || file.id === read.output?.failure?.file">
        <div class="file">
          <span>
            <b>{{ file.name }}</b>
            {{ replaced.includes(file.name) ? "has replaced the earlier file of that name." : "" }}
          </span>
          <select
            v-if="listed.files.length > 1 || file.role !== 'matches'"
            v-model="file.role"
            :aria-label="`What ${file.name} holds`"
          >
            <option v-for="(label, role) in ROLES" :key="role" :value="role">{{ label }}</option>
          </select>
          <button
            type="button"
            class="button"
            :aria-label="`Remove ${file.name}`"
            @click="removeFile(file.id)"
          >
            Remove
          </button>
        </div>
        <Answers v-model="file.answers" />
      </template>
    </template>
    <p v-if="listed.files.length > MOST_LISTED && !listsAll">
      <button type="button" class="button" @click="listsAll = true">
        List all {{ listed.files.length }} files
      </button>
    </p>
    <Answers v-model="listed.answers" />
    <p v-if="listed.files.length === 0" class="actions">
      <button type="button" class="button" @click="addSample">Use a sample of real kicks</button>
    </p>

    <Status :job="read" doing="Reading" />
    <template v-if="read.output && input">
      <template v-if="read.output.failure">
        <Questions
          :failure="read.output.failure"
          @answer="answer(fileOf(read.output.failure.file), $event)"
        />
        <Rows :previews="read.output.files[read.output.failure.file ?? '']?.previews ?? []" />
      </template>
      <template v-if="read.output.facts">
        <p class="notes">{{ read.output.notes.join(" ") }}</p>
        <p v-for="doubt in read.output.doubts" :key="doubt" class="custom-block warning">
          {{ doubt }}
        </p>
        <details @toggle="isOpen = $event.target.open">
          <summary>Check how the files were read</summary>
          <template v-for="(details, id) in isOpen ? read.output.files : {}" :key="id">
            <h4>{{ fileOf(id)?.name }}</h4>
            <Reading v-bind="details" @answer="answer(fileOf(id), $event)" />
          </template>
        </details>
        <details v-if="read.output.suggestedAliases.length + listed.aliases.length > 0">
          <summary>Names that may be one player, or several</summary>
          <p
            v-for="({ reason, ...alias }, at) in read.output.suggestedAliases"
            :key="at"
            class="file"
          >
            <span
              >{{ alias.name }} {{ alias.team && `(${alias.team})` }} as <b>{{ alias.as }}</b>:
              {{ reason }}</span
            >
            <button type="button" class="button" @click="listed.aliases.push(alias)">Accept</button>
          </p>
          <p v-for="(alias, at) in listed.aliases" :key="at" class="file">
            <span
              >{{ alias.name }} {{ alias.team && `(${alias.team})` }} is read as
              <b>{{ alias.as }}</b></span
            >
            <button type="button" class="button" @click="listed.aliases.splice(at, 1)">
              Take back
            </button>
          </p>
        </details>
      </template>
    </template>

    <slot v-if="read.output?.facts && input" :input="input" :facts="read.output.facts" />

    <p class="forget">
      Your work stays in this browser until you clear it.
      <button type="button" class="button" @click="clear">Clear my work</button>
    </p>
  </div>
</template>

<style scoped>
.drop {
  position: relative;
  display: grid;
  gap: 4px;
  margin: 16px 0 10px;
  padding: 32px 20px;
  border: 2px dashed var(--vp-c-border);
  border-radius: 8px;
  text-align: center;
}
.drop.small {
  padding: 6px;
  font-size: 14px;
}
.drop:is(:hover, :focus-within) {
  border-color: var(--vp-c-brand-1);
  background: var(--vp-c-brand-soft);
}
.drop input {
  position: absolute;
  inset: 0;
  width: 100%;
  opacity: 0;
  cursor: pointer;
}
.drop span,
.notes,
.forget {
  color: var(--vp-c-text-2);
  font-size: 14px;
  line-height: 1.5;
}
.file {
  display: flex;
  gap: 8px;
  align-items: center;
  margin: 6px 0;
  font-size: 14px;
  line-height: 1.4;
}
.file > :first-child {
  flex: 1;
  overflow-wrap: anywhere;
}
.file select {
  width: 7.5em;
}
.forget {
  margin-top: 40px;
}
</style>
