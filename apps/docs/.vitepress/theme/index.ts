import type { Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import { defineAsyncComponent, h } from "vue";
import Example from "./example/Example.vue";
import "./home.css";
import "./style.css";

// It brings the pictures with it, so only the pages that use it pay.
const Plot = defineAsyncComponent(() => import("./Plot.vue"));

export default {
  extends: DefaultTheme,
  Layout: () =>
    h(DefaultTheme.Layout, null, { "home-hero-image": () => h(Plot, { name: "ranking" }) }),
  enhanceApp({ app }) {
    app.component("Example", Example).component("Plot", Plot);
  },
} satisfies Theme;
