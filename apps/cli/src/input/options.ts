import { readOption, SpotkickError } from "@spotkick/core";
import {
  FIELDS_BY_LAYOUT,
  type Job,
  type Reading,
  type ReadOptions,
  SHOT_UNITS,
} from "@spotkick/data";
import { rollups } from "d3-array";
import type { FlagsOf } from "../program/flag-values.ts";
import type { INPUT } from "../program/input-flags.ts";

export type InputFlags = FlagsOf<typeof INPUT> &
  Job &
  Pick<ReadOptions, "earlier"> & {
    training?: string[];
    covariates?: string;
    /**
     * The squad and test files are read separately, and the reading flags may be meant for them.
     */
    squad?: string;
    test?: string;
    /** True while the squad or test file is read, when the flags may be meant for the main data. */
    isSeparate?: boolean;
    /**
     * The players whom the command is about. Possible duplicates of other names are not mentioned.
     */
    about?: readonly string[];
  };

/** A header may hold "=" and so may an outcome word, but a field or a meaning never does. */
const PAIRS = {
  column: { pattern: /^([^=]+)=(.*)$/s, example: "taker=Name" },
  outcome: { pattern: /^(.*)=([^=]+)$/s, example: "parado=saved" },
  side: { pattern: /^(.*)=([^=]+)$/s, example: "panenka=centre" },
  "shared-id": { pattern: /^(.*)=([^=]+)$/s, example: "100=same" },
  where: { pattern: /^([^=]+)=(.*)$/s, example: "type=Penalty" },
};

/** Each key with the different values that it is given. */
function valuesOf(flag: keyof typeof PAIRS, texts: readonly string[] = []): [string, string[]][] {
  const { pattern, example } = PAIRS[flag];
  const pairs = texts.map((text) => {
    const [, key, value] = pattern.exec(text)?.map((part) => part.trim()) ?? [];
    if (key === undefined || value === undefined) {
      throw new SpotkickError("usage", `--${flag} takes a pair such as ${example}, not "${text}".`);
    }
    return { key, value };
  });
  return rollups(
    pairs,
    (same) => [...new Set(same.map(({ value }) => value))],
    ({ key }) => key,
  );
}

/** The pairs that a flag was given, such as taker=Name, as an object. */
export function pairsOf(
  flag: keyof typeof PAIRS,
  texts?: readonly string[],
): Record<string, string> {
  return Object.fromEntries(
    valuesOf(flag, texts).map(([key, [value, other]]) => {
      if (other === undefined) return [key, value!];
      throw new SpotkickError(
        "usage",
        `--${flag} is given twice for "${key}", as "${value}" and as "${other}". Keep only one of them.`,
      );
    }),
  );
}

/** The flags that say how to read a file. */
export function readingOf(flags: InputFlags): Reading {
  const { sheet, encoding, dateOrder, shotUnits } = flags;
  const units = { type: "string", choices: SHOT_UNITS } as const;
  return {
    ...{ sheet, encoding, dateOrder },
    shotUnits:
      shotUnits === undefined
        ? undefined
        : (readOption("--shot-units", units, shotUnits) as Reading["shotUnits"]),
    mirror: flags.mirror || undefined,
    noMirror: flags.mirror === false || undefined,
    columns: pairsOf("column", flags.column),
    outcomes: pairsOf("outcome", flags.outcome),
    sides: pairsOf("side", flags.side),
    where: Object.fromEntries(valuesOf("where", flags.where)),
    noHeader: flags.header === false || undefined,
  };
}

/**
 * The reading flags that must apply to the main data. The others may be meant for the squad or test
 * file.
 */
export function readingForData(flags: InputFlags): Reading {
  const reading = readingOf(flags);
  if (flags.isSeparate || flags.test !== undefined) return {};
  if (flags.squad === undefined) return reading;
  const columns = Object.entries(reading.columns!).filter(
    ([field]) => !FIELDS_BY_LAYOUT["squad members"]!.includes(field.toLowerCase()),
  );
  return { ...reading, sheet: undefined, columns: Object.fromEntries(columns) };
}

/**
 * Whether a saved fit that is given alone can be used unchanged. Throws on a flag that says how to
 * read a file, unless the command reads another file that the flag could be meant for.
 */
export function leavesFitAlone(flags: InputFlags): boolean {
  const { column, outcome, sheet, encoding, dateOrder, header, squad } = flags;
  const isReading =
    (column ?? outcome ?? sheet ?? encoding ?? dateOrder) !== undefined || header === false;
  if ((flags.mirror ?? flags.shotUnits ?? flags.side) !== undefined && !("training" in flags)) {
    throw new SpotkickError(
      "usage",
      "--mirror, --side and --shot-units say how to read a data file, and cannot change the data in a saved fit. Give the original data file instead of the fit.",
    );
  }
  if (
    isReading &&
    squad === undefined &&
    !("training" in flags || "test" in flags || "logLik" in flags)
  ) {
    throw new SpotkickError(
      "usage",
      "Flags such as --column, --sheet and --date-order say how to read a data file, and cannot change the data in a saved fit. Give the original data file instead of the fit.",
    );
  }
  return (flags.aliases ?? flags.join ?? flags.where ?? flags.combine) === undefined;
}
