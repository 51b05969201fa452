import { writeFileSync } from "node:fs";
import { listed } from "@spotkick/core";
import { escapeMarkdown } from "@spotkick/report/table";
import { COMMANDS } from "../../cli/src/program/commands.ts";
import { describeFlag, ownFlags, SHARED_FLAGS, sharedWith } from "../../cli/src/program/help.ts";
import type { CommandSpec, Flag } from "../../cli/src/program/spec.ts";

const anchor = (title: string) => `#${title.toLowerCase().replaceAll(" ", "-")}`;
const code = (text: string) => `\`${text.replaceAll("|", "\\|")}\``;

/** Help text as Markdown, with its code spans and flags kept as code. */
const prose = (text: string) =>
  text
    .split(/(`[^`]*`|--[a-z-]+)/)
    .map((part, index) => (index % 2 ? code(part.replaceAll("`", "")) : escapeMarkdown(part)))
    .join("");

function flagRow(flag: Flag): string {
  return `| ${code(flag.syntax)} | ${prose(describeFlag(flag))}${flag.repeats ? " (may be repeated)" : ""} |`;
}

const table = (rows: string[]) =>
  rows.length > 0 && `| Flag | Meaning |\n|---|---|\n${rows.join("\n")}`;

function commandSection(spec: CommandSpec) {
  const { name, summary, examples, arguments: given } = spec;
  const links = sharedWith(spec).map(
    ({ purpose }) => `[for ${purpose}](${anchor(`Flags for ${purpose}`)})`,
  );
  return [
    `## ${name}`,
    `${prose(summary)}.`,
    table([...(given ? [given] : []), ...ownFlags(spec)].map(flagRow)),
    links.length > 0 && `It also takes flags ${listed(links)}.`,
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
  ...SHARED_FLAGS.flatMap(({ purpose, flags }) => [
    `## Flags for ${purpose}`,
    table(flags.map(flagRow)),
  ]),
];

writeFileSync("reference/cli.md", `${page.filter(Boolean).join("\n\n")}\n`);
