import { readOption, SpotkickError } from "@spotkick/core";
import { type ReadOptions, SHOT_UNITS } from "@spotkick/data";
import type { FlagsOf } from "../program/flag-values.ts";
import type { INPUT } from "../program/input-flags.ts";

/** What a command may add to the user's flags. */
type Passed = "keepers" | "takers" | "shared" | "earlier" | "needsSides" | "isTraining";

export type InputFlags = FlagsOf<typeof INPUT> &
  Pick<ReadOptions, Passed> & {
    /** A command that reads a squad shares its flags between that and the data. */
    squad?: string;
  };

/** A header may hold "=" and so may an outcome word, but a field or a meaning never does. */
const PAIRS = {
  column: { pattern: /^([^=]+)=(.*)$/s, example: "taker=Name" },
  outcome: { pattern: /^(.*)=([^=]+)$/s, example: "parado=saved" },
  side: { pattern: /^(.*)=([^=]+)$/s, example: "panenka=centre" },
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

function pairsOf(
  flag: "column" | "outcome" | "side",
  texts?: readonly string[],
): Record<string, string> {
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

export const sharedWithSquad = ({ squad }: InputFlags) => (squad === undefined ? [] : OF_SQUADS);

export function readOptionsOf(flags: InputFlags): ReadOptions {
  const { sheet, encoding, dateOrder, combine, keepers, takers, earlier, shotUnits, needsSides } =
    flags;
  const units = { type: "string", choices: SHOT_UNITS } as const;
  return {
    ...{ sheet, encoding, dateOrder, combine, keepers, takers, earlier, needsSides },
    shotUnits:
      shotUnits === undefined
        ? undefined
        : (readOption("--shot-units", units, shotUnits) as ReadOptions["shotUnits"]),
    mirror: flags.mirror || undefined,
    noMirror: flags.mirror === false || undefined,
    columns: pairsOf("column", flags.column),
    outcomes: pairsOf("outcome", flags.outcome),
    sides: pairsOf("side", flags.side),
    isTraining: flags.isTraining,
    severalFiles: "training" in flags,
    where: Object.fromEntries(valuesOf("where", flags.where)),
    noHeader: flags.header === false || undefined,
    shared: flags.shared ?? sharedWithSquad(flags),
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
  if ((flags.mirror ?? flags.shotUnits ?? flags.side) !== undefined && !("training" in flags)) {
    throw new SpotkickError(
      "usage",
      "A saved fit's sides are already read, so they cannot be mirrored or given units. Give the file itself.",
    );
  }
  if (
    isReading &&
    squad === undefined &&
    !shared &&
    !("training" in flags || "test" in flags || "logLik" in flags)
  ) {
    throw new SpotkickError(
      "usage",
      "A saved fit's data is already read, so flags for columns, words, sheets and dates cannot change it. Give the file itself.",
    );
  }
  return (flags.aliases ?? flags.join ?? flags.where ?? flags.combine) === undefined;
}
