// A command's help lists its own flags. Those that many commands share are explained once, under `spotkick help`.
import { listed } from "@spotkick/core";
import { MODEL, RUN, TRAINING_WEIGHT } from "./flags.ts";
import { INPUT } from "./input-flags.ts";
import type { CommandSpec, Flag } from "./spec.ts";

export const SHARED_FLAGS: readonly { purpose: string; flags: readonly Flag[] }[] = [
  { purpose: "reading files", flags: INPUT },
  { purpose: "models", flags: [...MODEL, TRAINING_WEIGHT] },
  { purpose: "general settings", flags: RUN },
];

export const ownFlags = ({ flags }: CommandSpec) =>
  flags.filter((flag) => !SHARED_FLAGS.some((group) => group.flags.includes(flag)));

export const sharedWith = ({ flags }: CommandSpec) =>
  SHARED_FLAGS.filter((group) => group.flags.some((flag) => flags.includes(flag)));

export const describeFlag = ({ description, value }: Flag) =>
  value?.default === undefined ? description : `${description} (default: ${value.default})`;

const WIDTH = 80;
const WIDEST_TERM = 24;

const wrap = (text: string, width: number) =>
  text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];

function list(
  title: string,
  entries: readonly (readonly [term: string, meaning: string])[],
): string {
  const column = Math.min(WIDEST_TERM, Math.max(...entries.map(([term]) => term.length)));
  const indent = " ".repeat(column + 4);
  const lines = entries.map(([term, meaning]) => {
    const start = term.length > column ? `${term}\n${indent}` : term.padEnd(column + 2);
    return `  ${start}${wrap(meaning, WIDTH - indent.length).join(`\n${indent}`)}`;
  });
  return [`${title}:`, ...lines].join("\n");
}

const flagList = (title: string, flags: readonly Flag[]) =>
  list(
    title,
    flags.map((flag) => [flag.syntax, describeFlag(flag)]),
  );

const examplesOf = (examples: readonly string[]) =>
  [
    `Example${examples.length > 1 ? "s" : ""}:`,
    ...examples.map((example) => `  spotkick ${example}`),
  ].join("\n");

const page = (...parts: (string | false)[]) => `${parts.filter(Boolean).join("\n\n")}\n`;

export function commandHelp(spec: CommandSpec): string {
  const { name, summary, examples, arguments: given } = spec;
  const entries = [...(given ? [given] : []), ...ownFlags(spec)];
  const purposes = sharedWith(spec).map(({ purpose }) => purpose);
  return page(
    [
      `Usage: spotkick ${name}${given ? ` ${given.syntax}` : ""} [flags]`,
      ...wrap(`${summary}.`, WIDTH),
    ].join("\n"),
    examplesOf(examples),
    entries.length > 0 && flagList("Flags", entries),
    purposes.length > 0 &&
      wrap(`"spotkick help" explains more flags, for ${listed(purposes)}.`, WIDTH).join("\n"),
  );
}

export function overview(
  description: string,
  commands: readonly CommandSpec[],
  withFlags: boolean,
): string {
  return page(
    `Usage: spotkick <command> [files...] [flags]\n${wrap(`${description}.`, WIDTH).join("\n")}`,
    examplesOf(commands.slice(0, 4).map(({ examples }) => examples[0]!)),
    list(
      "Commands",
      commands.map(({ name, summary }) => [name, summary]),
    ),
    ...(withFlags
      ? SHARED_FLAGS.map(({ purpose, flags }) => flagList(`Flags for ${purpose}`, flags))
      : []),
    `Run "spotkick <command> --help" for a command's own flags${withFlags ? "" : ',\nand "spotkick help" for the flags that many commands share'}.`,
  );
}
