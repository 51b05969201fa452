import type { Flag } from "./spec.ts";

/** For every command that reads data. `readingOf` reads them. */
export const INPUT = [
  {
    syntax: "--column <field=header>",
    description: "the column for a field, as in taker=Name; #3 is the third, and nothing is none",
    repeats: true,
  },
  {
    syntax: "--outcome <word=meaning>",
    description: "what an outcome word means: goal, saved, missed, failed or skip",
    repeats: true,
  },
  {
    syntax: "--where <column=value>",
    description: "keep only these rows; repeat it for more values or columns",
    repeats: true,
  },
  { syntax: "--no-header", description: "the first line is data" },
  {
    syntax: "--sheet <name|number>",
    description: "the sheet of a workbook or table of a page, or all",
  },
  {
    syntax: "--encoding <label>",
    description: "the encoding of text files, such as windows-1252 (default: utf-8)",
  },
  {
    syntax: "--date-order <order>",
    description: "dmy or mdy, for dates such as 01/02/2024 that leave it open",
    value: { type: "string", choices: ["dmy", "mdy"] },
  },
  {
    syntax: "--side <word=meaning>",
    description:
      "what a word for a shot or dive means, as the taker sees it: left, centre, right or skip",
    repeats: true,
  },
  { syntax: "--mirror", description: "left and right in the files are as the keeper sees them" },
  { syntax: "--no-mirror", description: "they are as the taker sees them, however they look" },
  {
    syntax: "--shot-units <units>",
    description:
      "of shot_y and shot_z: yards, feet, centimetres, metres-from-post, share-of-goal, opta or statsbomb (default: metres)",
  },
  {
    syntax: "--for <file>",
    description: "the flags above are for this file or folder only",
    repeats: true,
  },
  {
    syntax: "--combine <rule>",
    description:
      "where two files overlap: add all, merge kicks that look alike, or replace by the later file",
    value: { type: "string", choices: ["add", "merge", "replace"] },
  },
  {
    syntax: "--aliases <file>",
    description:
      "joins spellings and splits namesakes: columns name, as, and optionally team, season",
    reads: true,
  },
  {
    syntax: "--join <file>",
    description: "add a table of players' columns, such as age or foot",
    reads: true,
    repeats: true,
  },
] as const satisfies Flag[];

/** For a command that reads no players. */
export const TABLE_INPUT = INPUT.filter(
  ({ syntax }) =>
    !/^--(?:outcome|combine|aliases|join|side|mirror|no-mirror|shot-units)\b/.test(syntax),
);
