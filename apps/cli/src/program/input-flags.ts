import type { Flag } from "./spec.ts";

/** The flags that say how to read data files. `readingOf` turns them into the reader's options. */
export const INPUT = [
  {
    syntax: "--column <field=header>",
    description:
      "say which column holds a field, as in taker=Name. Use taker=#3 for the third column, or keeper= if there is no such column",
    repeats: true,
  },
  {
    syntax: "--outcome <word=meaning>",
    description:
      "say what a word in the outcome column means, as in parado=saved. The meanings are goal, saved, missed (off target), failed (saved or missed) and skip (leave the row out)",
    repeats: true,
  },
  {
    syntax: "--where <column=value>",
    description:
      "keep only the rows with this value, as in season=2024. Repeat the flag for more values or columns",
    repeats: true,
  },
  { syntax: "--no-header", description: "the file has no column names: its first line is data" },
  {
    syntax: "--sheet <name|number>",
    description:
      "which sheet of a workbook (or table of a web page) to read. Use --sheet all to read every sheet",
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
      "say which way a word for a shot or dive points, as in panenka=centre. The meanings are left, centre and right, as the taker sees them, and skip",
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
      "the units of the columns that say where a shot crossed the goal line (shot_y and shot_z): yards, feet, centimetres, metres-from-post, share-of-goal, opta, fotmob or statsbomb (default: metres)",
  },
  {
    syntax: "--for <file>",
    description: "apply the flags listed above only to this one of your files or folders",
    repeats: true,
  },
  {
    syntax: "--combine <rule>",
    description:
      "what to do if two files seem to hold some of the same kicks: add keeps every kick, merge counts matching kicks once, and replace uses only the later file where both have the same player and season",
    value: { type: "string", choices: ["add", "merge", "replace"] },
  },
  {
    syntax: "--aliases <file>",
    description:
      'a table of names to change. The column "name" has the name in your data, and "as" has the name to use. Add "team" or "season" to tell apart two players who share a name',
    reads: true,
  },
  {
    syntax: "--shared-id <id=answer>",
    description:
      "say whether two names with one id are the same player, as in 100=same or 100=different. Use all=same or all=different for every id",
    repeats: true,
  },
  {
    syntax: "--join <file>",
    description: "add columns such as age or foot from a table of players",
    reads: true,
    repeats: true,
  },
] as const satisfies Flag[];

/** The input flags without those about players and kicks, for a command that reads only match results. */
export const TABLE_INPUT = INPUT.filter(
  ({ syntax }) =>
    !/^--(?:outcome|combine|aliases|shared-id|join|side|mirror|no-mirror|shot-units)\b/.test(
      syntax,
    ),
);
