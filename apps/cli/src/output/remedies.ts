// Library errors carry their remedies as data. This file turns them into flags that the user can paste.

import { isSpotkickError, listed, type Question, type Setting } from "@spotkick/core";
import { shellWord } from "./shell-word.ts";

const SINGULARS: Record<string, string> = {
  columns: "column",
  outcomes: "outcome",
  sides: "side",
  sharedIds: "shared-id",
};
const CHOICES_SHOWN = 12;

const flagOf = (option: string) =>
  `--${SINGULARS[option] ?? option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

function flagFor({ option, key, value }: Setting): string {
  if (value === true) return flagOf(option);
  return `${flagOf(option)} ${shellWord(key === undefined ? value : `${key}=${value}`)}`;
}

function wordQuestion({ text, choices, ...setting }: Question): string {
  if (choices.length < 2) return `${text} ${flagFor({ ...setting, value: choices[0] ?? true })}`;
  const value =
    setting.option === "columns" ? "HEADER" : setting.key === undefined ? "VALUE" : "MEANING";
  const shown = choices.map((choice) => (choice ? shellWord(choice) : "nothing"));
  const among = shown.length > CHOICES_SHOWN ? listed(shown, CHOICES_SHOWN) : shown.join(", ");
  return `${text} ${flagFor({ ...setting, value })}, one of ${among}`;
}

/** The lines that follow an error's message. */
export function remedyLines({
  questions = [],
  tries = [],
}: {
  questions?: Question[];
  tries?: Setting[][];
}): string[] {
  return [
    ...new Set(questions.map((question) => `  ${wordQuestion(question)}`)),
    ...tries.map((settings) => `Try: ${settings.map(flagFor).join(" ")}`),
  ];
}

/** Removes from an error any remedy that needs a flag which this command lacks. */
export function dropUnusableRemedies(
  error: unknown,
  flags: readonly { syntax: string }[],
): unknown {
  if (!isSpotkickError(error)) return error;
  const hasFlag = ({ option }: { option: string }) =>
    flags.some(({ syntax }) => syntax.split(" ")[0] === flagOf(option));
  if (error.questions?.some((question) => question.option === "keepers" && !hasFlag(question))) {
    error.message += " This command needs takers. Rank keepers with: spotkick rank --keepers";
  }
  error.questions = error.questions?.filter(hasFlag);
  error.tries = error.tries?.filter((settings) => settings.every(hasFlag));
  return error;
}
