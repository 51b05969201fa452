import { readdirSync, readFileSync } from "node:fs";
import type { DefaultTheme } from "vitepress";

const FOLDERS = {
  guide: "Guides",
  methods: "Methods",
  reference: "Reference",
  api: "API",
};

/** Pages that are best read in this order. Any other follows them, by name. */
const READING_ORDER = [
  "guide/the-app",
  "guide/quick-start",
  "guide/read-your-files",
  "guide/rank-a-league",
  "guide/choose-a-model",
  "guide/shootouts",
  "guide/plan-a-tie",
  "guide/scout-a-team",
  "guide/write-a-model",
  "guide/write-a-plugin",
  "methods/takers",
  "reference/cli",
  "api/index",
];

const placeOf = (page: string) => READING_ORDER.indexOf(page) + 1 || READING_ORDER.length + 1;

function pagesIn(folder: string): DefaultTheme.SidebarItem[] {
  return readdirSync(new URL(`../${folder}`, import.meta.url))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `${folder}/${file.slice(0, -3)}`)
    .sort((a, b) => placeOf(a) - placeOf(b) || a.localeCompare(b))
    .map((page) => {
      const markdown = readFileSync(new URL(`../${page}.md`, import.meta.url), "utf8");
      const title = /^# (.+)$/m.exec(markdown)?.[1] ?? page;
      return { text: title.replace(/[`\\]/g, ""), link: `/${page}` };
    });
}

/** Every page of every folder, under its own first heading. */
export const sidebar = Object.entries(FOLDERS).map(([folder, text]) => ({
  text,
  collapsed: folder === "api",
  items: pagesIn(folder),
}));
