import { writeFileSync } from "node:fs";
import { listed } from "@spotkick/core";
import { escapeMarkdown } from "@spotkick/report/table";
import { COMMANDS } from "../../cli/src/program/commands.ts";
import { MODEL_OPTIONS, SESSION } from "../../cli/src/program/flags.ts";
import { INPUT } from "../../cli/src/program/input-flags.ts";
import type { CommandSpec, Flag } from "../../cli/src/program/spec.ts";

/** Flags that many commands share are listed once, at the end. */
const SHARED: { title: string; flags: readonly Flag[] }[] = [
  { title: "Model options", flags: MODEL_OPTIONS },
  { title: "Input options", flags: INPUT },
  { title: "Run options", flags: SESSION },
];

const anchor = (title: string) => `#${title.toLowerCase().replaceAll(" ", "-")}`;
const code = (text: string) => `\`${text.replaceAll("|", "\\|")}\``;

/** Help text as Markdown, with its code spans and flags kept as code. */
const prose = (text: string) =>
  text
    .split(/(`[^`]*`|--[a-z-]+)/)
    .map((part, index) => (index % 2 ? code(part.replaceAll("`", "")) : escapeMarkdown(part)))
    .join("");

function flagRow({ syntax, description, value, repeats }: Flag): string {
  const fallback = value?.default === undefined ? "" : ` (default: ${value.default})`;
  return `| ${code(syntax)} | ${prose(description + fallback)}${repeats ? "; may be repeated" : ""} |`;
}

const table = (rows: string[]) =>
  rows.length > 0 && `| Option | Meaning |\n|---|---|\n${rows.join("\n")}`;

function commandSection({ name, summary, flags, examples, arguments: given }: CommandSpec) {
  const groups = SHARED.filter((group) => group.flags.every((flag) => flags.includes(flag)));
  const own = flags.filter((flag) => !groups.some((group) => group.flags.includes(flag)));
  const links = groups.map(({ title }) => `[${title.toLowerCase()}](${anchor(title)})`);
  return [
    `## ${name}`,
    `${prose(summary)}.`,
    table([...(given ? [given] : []), ...own].map(flagRow)),
    links.length > 0 && `It also takes the ${listed(links)}.`,
    // As text, because these name files that stand for the reader's own.
    `\`\`\`text\n${examples.map((example) => `spotkick ${example}`).join("\n")}\n\`\`\``,
  ];
}

const page = [
  "---\npageClass: cli-reference\n---",
  "# Command line",
  "Results go to standard output, and notes and progress to standard error. Bad input exits with 2. This page is made from the same definitions as `spotkick --help`.",
  [
    "| Command | What it does |\n|---|---|",
    ...COMMANDS.map(
      ({ name, summary }) => `| [${code(name)}](${anchor(name)}) | ${prose(summary)} |`,
    ),
  ].join("\n"),
  ...COMMANDS.flatMap(commandSection),
  ...SHARED.flatMap(({ title, flags }) => [`## ${title}`, table(flags.map(flagRow))]),
];

writeFileSync("reference/cli.md", `${page.filter(Boolean).join("\n\n")}\n`);
