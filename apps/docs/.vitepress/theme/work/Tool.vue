<script setup lang="ts">
import { defineAsyncComponent } from "vue";
import Files from "../files/Files.vue";
import "./tools.css";

const TOOLS = {
  rank: defineAsyncComponent(() => import("../rank/Rank.vue")),
  plan: defineAsyncComponent(() => import("../plan/Plan.vue")),
  model: defineAsyncComponent(() => import("../model/Model.vue")),
};

defineProps<{ name: keyof typeof TOOLS }>();
</script>

<template>
  <Files v-slot="read"><component :is="TOOLS[name]" v-bind="read" /></Files>
</template>
