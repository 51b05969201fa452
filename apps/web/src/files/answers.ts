import type { Setting } from "@spotkick/core";

const CHOICES: Record<string, string> = {
  "": "none",
  all: "all of them",
  dmy: "The day, as in 31/01/2024",
  mdy: "The month, as in 01/31/2024",
  add: "Add them up",
  merge: "Count matching kicks once",
  replace: "Use the later file where both have a player",
  same: "The same player",
  different: "Different players",
  "windows-1252": "Windows-1252 (Excel's plain CSV)",
  "utf-16le": "UTF-16 (Excel's Unicode Text)",
};

const OUTCOMES: Record<string, string> = {
  goal: "Goal",
  saved: "Saved",
  missed: "Off target",
  failed: "No goal (saved or off target)",
  skip: "Leave these rows out",
};

const SWITCHES: Record<string, string> = {
  noHeader: "The first line is data, not column names",
  keepers: "The file is about keepers",
  mirror: "Left and right are as the keeper sees them",
  noMirror: "Left and right are as the taker sees them",
};

const OPTIONS: Record<string, string> = {
  sheet: "Sheet",
  encoding: "Encoding",
  dateOrder: "First in a date",
  combine: "Where files overlap",
  shotUnits: "Units",
};

/** The button label for one answer to a question. A header or word from the user's file is shown unchanged. */
export function choiceLabel(option: string, value: string): string {
  if (option === "outcomes") return OUTCOMES[value] ?? value;
  const isOurs = value === "" || !["columns", "where"].includes(option);
  return isOurs && Object.hasOwn(CHOICES, value) ? CHOICES[value]! : value;
}

export function describeAnswer({ option, key, value }: Setting): string {
  if (value === true) return SWITCHES[option] ?? option;
  const choice = choiceLabel(option, value);
  if (option === "outcomes") return `${key ? `"${key}"` : "A blank"}: ${choice.toLowerCase()}`;
  if (option === "sharedIds")
    return `${key === "all" ? "All names that share an id" : `The names with id ${key}`}: ${choice.toLowerCase()}`;
  if (option === "sides") return `"${key}" means ${choice}`;
  if (option === "columns" && value === "")
    return `Do without the ${key!.replaceAll("_", " ")} column`;
  if (option === "where") return `Only rows where ${key} is ${choice}`;
  if (option === "columns") return `The ${key!.replaceAll("_", " ")} column: ${choice}`;
  return `${OPTIONS[option] ?? option}: ${choice}`;
}

/** A new answer replaces an earlier one to the same question. */
export function withAnswers(earlier: readonly Setting[], added: readonly Setting[]): Setting[] {
  const stands = ({ option, key }: Setting) =>
    !added.some((it) => it.option === option && it.key === key);
  return [...earlier.filter(stands), ...added];
}
