import { readdirSync, readFileSync } from "node:fs";
import type { DefaultTheme } from "vitepress";

/** Each kind of reader has a short path through the guides. */
const PATHS = {
  "For analysts": [
    "the-app",
    "quick-start",
    "read-your-files",
    "plan-a-tie",
    "scout-a-team",
    "rank-a-league",
    "shootouts",
  ],
  "For authors of models": ["write-a-model", "choose-a-model", "write-a-plugin", "r-and-python"],
};

const FOLDERS = { reference: "Reference", methods: "Methods", api: "API" };

/** These lead their folders. The other pages follow by name. */
const LEADING = ["reference/glossary", "reference/cli", "methods/takers", "api/index"];

function linkTo(page: string): DefaultTheme.SidebarItem {
  const markdown = readFileSync(new URL(`../${page}.md`, import.meta.url), "utf8");
  const title = /^# (.+)$/m.exec(markdown)?.[1] ?? page;
  return { text: title.replace(/[`\\]/g, ""), link: `/${page}` };
}

function pagesIn(folder: string): string[] {
  const pages = readdirSync(new URL(`../${folder}`, import.meta.url))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `${folder}/${file.slice(0, -3)}`);
  return [...new Set([...LEADING.filter((page) => pages.includes(page)), ...pages.sort()])];
}

export const sidebar = [
  ...Object.entries(PATHS).map(([text, pages]) => ({
    text,
    items: pages.map((page) => linkTo(`guide/${page}`)),
  })),
  ...Object.entries(FOLDERS).map(([folder, text]) => ({
    text,
    collapsed: folder !== "reference",
    items: pagesIn(folder).map(linkTo),
  })),
];
