import type { Flag } from "./spec.ts";

/** For every command that reads data. `readOptionsOf` reads them. */
export const INPUT: Flag[] = [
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
  { syntax: "--sheet <name|number>", description: "the sheet of a workbook, or table of a page" },
  {
    syntax: "--encoding <label>",
    description: "the encoding of text files, such as windows-1252 (default: utf-8)",
  },
  {
    syntax: "--date-order <order>",
    description: "dmy or mdy, for dates such as 01/02/2024 that leave it open",
    value: { type: "string", choices: ["dmy", "mdy"] },
  },
];
