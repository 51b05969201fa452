import { readOption, SpotkickError } from "@spotkick/core";
import { type ReadOptions, SHOT_UNITS } from "@spotkick/data";

type Passed =
  | "sheet"
  | "encoding"
  | "dateOrder"
  | "combine"
  | "keepers"
  | "takers"
  | "shared"
  | "earlier"
  | "shotUnits"
  | "needsSides";

export interface InputFlags extends Pick<ReadOptions, Passed> {
  column?: string[];
  outcome?: string[];
  where?: string[];
  /** False after `--no-header`. */
  header?: boolean;
  /** False after `--no-mirror`. */
  mirror?: boolean;
  aliases?: string;
  join?: string[];
  /** A command that reads a squad shares its flags between that and the data. */
  squad?: string;
}

/** A header may hold "=" and so may an outcome word, but a field or a meaning never does. */
const PAIRS = {
  column: { pattern: /^([^=]+)=(.*)$/s, example: "taker=Name" },
  outcome: { pattern: /^(.*)=([^=]+)$/s, example: "parado=saved" },
  where: { pattern: /^([^=]+)=(.*)$/s, example: "type=Penalty" },
};

/** Each key with the different values that it is given. */
function valuesOf(flag: keyof typeof PAIRS, texts: readonly string[] = []): [string, string[]][] {
  const { pattern, example } = PAIRS[flag];
  const pairs = new Map<string, string[]>();
  for (const text of texts) {
    const [, key, value] = pattern.exec(text)?.map((part) => part.trim()) ?? [];
    if (key === undefined || value === undefined) {
      throw new SpotkickError("usage", `--${flag} takes a pair such as ${example}, not "${text}".`);
    }
    pairs.set(key, [...new Set([...(pairs.get(key) ?? []), value])]);
  }
  return [...pairs];
}

function pairsOf(flag: "column" | "outcome", texts?: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    valuesOf(flag, texts).map(([key, [value, other]]) => {
      if (other === undefined) return [key, value!];
      throw new SpotkickError("usage", `--${flag} is given twice for "${key}". Keep one.`);
    }),
  );
}

/** What may be meant for a squad, and not for the data beside it. */
const OF_SQUADS = [
  "sheet",
  "player",
  "role",
  "status",
  "rate",
  "concedes",
  "slot",
  "number",
  "foot",
];

export function readOptionsOf(flags: InputFlags): ReadOptions {
  const { sheet, encoding, dateOrder, combine, keepers, takers, earlier, shotUnits, needsSides } =
    flags;
  if (shotUnits !== undefined)
    readOption("--shot-units", { type: "string", choices: SHOT_UNITS }, shotUnits);
  return {
    ...{ sheet, encoding, dateOrder, combine, keepers, takers, earlier, shotUnits, needsSides },
    mirror: flags.mirror || undefined,
    noMirror: flags.mirror === false || undefined,
    columns: pairsOf("column", flags.column),
    outcomes: pairsOf("outcome", flags.outcome),
    where: Object.fromEntries(valuesOf("where", flags.where)),
    noHeader: flags.header === false || undefined,
    shared: flags.shared ?? (flags.squad === undefined ? false : OF_SQUADS),
  };
}

/**
 * Whether a saved fit that stands alone can be used as it is. Its data is already read, so a flag
 * that says how to read a file is refused, unless it may be meant for another.
 */
export function leavesFitAlone(flags: InputFlags): boolean {
  const { column, outcome, sheet, encoding, dateOrder, header, squad, shared } = flags;
  const isReading =
    (column ?? outcome ?? sheet ?? encoding ?? dateOrder) !== undefined || header === false;
  if ((flags.mirror ?? flags.shotUnits) !== undefined && !("training" in flags)) {
    throw new SpotkickError(
      "usage",
      "A saved fit's sides are already read, so they cannot be mirrored or given units. Give the file itself.",
    );
  }
  if (isReading && squad === undefined && !shared && !("test" in flags || "logLik" in flags)) {
    throw new SpotkickError(
      "usage",
      "A saved fit's data is already read, so flags for columns, words, sheets and dates cannot change it. Give the file itself.",
    );
  }
  return (flags.aliases ?? flags.join ?? flags.where) === undefined;
}
