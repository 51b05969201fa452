<script setup lang="ts">
// The opening screen: the user adds files, sees how they were read, and chooses what to do next.
import { computed, nextTick, ref, watch } from "vue";
import FileButton from "../parts/FileButton.vue";
import Notes from "../parts/Notes.vue";
import { addExample, addFiles } from "../work/files.ts";
import { answer, reading } from "../work/input.ts";
import { SCREENS } from "../work/screens.ts";
import { work } from "../work/work.ts";
import FileList from "./FileList.vue";
import Questions from "./Questions.vue";
import Reading from "./Reading.vue";
import SuggestedAliases from "./SuggestedAliases.vue";

const read = computed(() => reading.output);
const isEmpty = computed(() => work.data.files.length === 0);
const isChecking = ref(false);

// The control that was last used has gone, so the keyboard would have to start again from the top.
const offers = ref<HTMLElement>();
watch(
  () => read.value?.facts,
  async () => {
    await nextTick();
    if (document.activeElement === document.body) offers.value?.focus({ preventScroll: true });
  },
);
</script>

<template>
  <div v-if="isEmpty" class="welcome">
    <h1>Who should take your penalties?</h1>
    <p class="lead">
      Add the penalty records that you have. spotkick ranks takers and keepers, scouts the other
      side, and plans the shootout.
    </p>
    <FileButton class="drop" label="Your files" multiple @choose="addFiles">
      <b>Drop your files here, or choose them</b>
      <span
        >A spreadsheet or export with a row for each kick or each player. Squad lists and saved work
        go here too.</span
      >
    </FileButton>
    <p>
      No file to hand?
      <button type="button" class="primary" @click="addExample">Try an example</button>
    </p>
  </div>

  <div v-if="read && !isEmpty" :inert="!reading.isCurrent()">
    <Questions
      v-if="read.failure && !read.facts"
      :failure="read.failure"
      :previews="read.files[read.failure.file ?? '']?.previews"
      @answer="answer(read.failure.file, $event)"
    />
    <template v-if="read.facts">
      <h1 ref="offers" tabindex="-1">What would you like to do?</h1>
      <ul class="offers">
        <li v-for="({ title, offer, whyUnavailable }, name) in SCREENS" :key="name">
          <div v-if="whyUnavailable?.(read.facts)">
            <b>{{ title }}</b> {{ whyUnavailable(read.facts) }}
          </div>
          <a v-else :href="`#${name}`"><b>{{ title }}</b> {{ offer }}</a>
        </li>
      </ul>
    </template>
  </div>

  <section
    v-if="!isEmpty || work.lists.length + work.us.members.length + work.them.members.length > 0"
    class="panel"
  >
    <h2>Your files</h2>
    <FileList />
    <p v-if="isEmpty" class="note">
      Now add a file of penalties, so that these players' records can be looked up.
    </p>
    <FileButton v-else class="drop small" label="Your files" multiple @choose="addFiles">
      <b>Add another file</b> <span>More kicks, training kicks or a squad list</span>
    </FileButton>
    <template v-if="read?.facts">
      <Notes :notes="read.notes" />
      <SuggestedAliases :suggested="read.suggestedAliases" />
      <details @toggle="isChecking = ($event.target as HTMLDetailsElement).open">
        <summary>Check how the files were read</summary>
        <Reading
          v-for="(details, name) in isChecking ? read.files : {}"
          :key="name"
          :name
          v-bind="details"
        />
      </details>
    </template>
  </section>
</template>
