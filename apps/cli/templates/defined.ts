import type { Plugin } from "@spotkick/core";
import { defineModel } from "@spotkick/notation";

const model = defineModel({
  id: "my-model",
  model: `my-equations`,
});

const plugin: Plugin = { name: "my-package", version: "1.0.0", apiVersion: 1, models: [model] };

export default plugin;
