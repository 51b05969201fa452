import type { Flag } from "./spec.ts";

/** For every command that reads data. `readingOf` reads them. */
export const INPUT = [
  {
    syntax: "--column <field=header>",
    description:
      "say which column holds a field, as in taker=Name. Use taker=#3 for the third column, or keeper= if there is no such column",
    repeats: true,
  },
  {
    syntax: "--outcome <word=meaning>",
    description: "what an outcome word means: goal, saved, missed, failed or skip",
    repeats: true,
  },
  {
    syntax: "--where <column=value>",
    description: "keep only the rows with this value. Repeat it for more values or columns",
    repeats: true,
  },
  { syntax: "--no-header", description: "the first line holds data, and not column names" },
  {
    syntax: "--sheet <name|number>",
    description: "which sheet of a workbook, or table of a web page, to read, or all",
  },
  {
    syntax: "--encoding <label>",
    description: "the encoding of text files, such as windows-1252 (default: utf-8)",
  },
  {
    syntax: "--date-order <order>",
    description: "dmy if 01/02/2024 is in February, mdy if it is in January",
    value: { type: "string", choices: ["dmy", "mdy"] },
  },
  {
    syntax: "--side <word=meaning>",
    description:
      "what a word for a shot or dive means, as the taker sees it: left, centre, right or skip",
    repeats: true,
  },
  { syntax: "--mirror", description: "left and right in the files are as the keeper sees them" },
  {
    syntax: "--no-mirror",
    description: "left and right are as the taker sees them, even if they look mirrored",
  },
  {
    syntax: "--shot-units <units>",
    description:
      "the units of shot_y and shot_z: yards, feet, centimetres, metres-from-post, share-of-goal, opta, fotmob or statsbomb (default: metres)",
  },
  {
    syntax: "--for <file>",
    description: "apply the flags above to this file or folder only",
    repeats: true,
  },
  {
    syntax: "--combine <rule>",
    description:
      "what to do if two files seem to share kicks: add keeps them all, merge counts look-alikes once, and replace keeps the later file's for each player and season",
    value: { type: "string", choices: ["add", "merge", "replace"] },
  },
  {
    syntax: "--aliases <file>",
    description:
      "a table that merges spellings of a name, or splits namesakes. Its columns are name and as, and optionally team and season",
    reads: true,
  },
  {
    syntax: "--join <file>",
    description: "add columns such as age or foot from a table of players",
    reads: true,
    repeats: true,
  },
] as const satisfies Flag[];

/** For a command that reads no players. */
export const TABLE_INPUT = INPUT.filter(
  ({ syntax }) =>
    !/^--(?:outcome|combine|aliases|join|side|mirror|no-mirror|shot-units)\b/.test(syntax),
);
