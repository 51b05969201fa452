// The types of the values that a command gets, worked out from the declarations of its flags.
import type { Flag } from "./spec.ts";

type Camel<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<Camel<Tail>>}`
  : Name & string;

/** `--min-taken <n>` arrives as `minTaken`, and `--no-header` as `header`. */
type KeyOf<F extends Flag> = F["syntax"] extends `--${infer Name} ${string}`
  ? Camel<Name>
  : F["syntax"] extends `--no-${infer Name}`
    ? Camel<Name>
    : F["syntax"] extends `--${infer Name}`
      ? Camel<Name>
      : never;

interface Types {
  number: number;
  integer: number;
  boolean: boolean;
  string: string;
  numbers: number[];
  strings: string[];
}

type OneValue<F extends Flag> = F extends { value: { choices: readonly (infer Choice)[] } }
  ? Choice
  : F extends { value: { type: infer Type extends keyof Types } }
    ? Types[Type]
    : F["syntax"] extends `${string} ${string}`
      ? string
      : boolean;

type Value<F extends Flag> = F extends { repeats: true } ? OneValue<F>[] : OneValue<F>;

type Defaulted = { value: { default: unknown } };

/** The parsed values of a union of flags. A flag that has a default is never undefined. */
type ValuesOf<Flags extends Flag> = {
  [F in Flags as F extends Defaulted ? KeyOf<F> : never]: Value<F>;
} & { [F in Flags as F extends Defaulted ? never : KeyOf<F>]?: Value<F> };

/** The values of a command's flags, or of a list of flags. */
export type FlagsOf<Declared extends { flags: readonly Flag[] } | readonly Flag[]> = ValuesOf<
  (Declared extends { flags: readonly Flag[] }
    ? Declared["flags"]
    : Extract<Declared, readonly Flag[]>)[number]
>;
