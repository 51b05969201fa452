import type { Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import { defineAsyncComponent, h } from "vue";
import Example from "./example/Example.vue";
import "./home.css";
import "./style.css";

// These bring the libraries or the pictures with them, so only the pages that use them pay.
const Plot = defineAsyncComponent(() => import("./Plot.vue"));
const Tool = defineAsyncComponent(() => import("./work/Tool.vue"));
const ShootoutExplorer = defineAsyncComponent(() => import("./shootout/Explorer.vue"));

export default {
  extends: DefaultTheme,
  Layout: () =>
    h(DefaultTheme.Layout, null, { "home-hero-image": () => h(Plot, { name: "ranking" }) }),
  enhanceApp({ app }) {
    for (const [name, component] of Object.entries({ Example, Plot, Tool, ShootoutExplorer })) {
      app.component(name, component);
    }
  },
} satisfies Theme;
