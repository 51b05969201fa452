<script setup lang="ts">
// A search field. Once it has text, the slot is shown below it as a list of matches.
import { ref } from "vue";

defineProps<{ label: string; placeholder?: string }>();
defineEmits<{ enter: [] }>();
const search = defineModel<string>({ required: true });
const box = ref<HTMLInputElement>();

defineExpose({
  /** Empties the field and puts the cursor back in it, ready for the next search. */
  reset() {
    search.value = "";
    box.value!.focus();
  },
});
</script>

<template>
  <div class="search">
    <label
      >{{ label }}
      <input
        ref="box"
        v-model="search"
        type="search"
        autocomplete="off"
        :placeholder
        @keydown.enter="$emit('enter')"
      >
    </label>
    <div v-if="search.trim()" class="options"><slot /></div>
  </div>
</template>
