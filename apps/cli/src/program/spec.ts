import { type Option, readOption } from "@spotkick/core";
import type { OutputKind } from "../output/destination.ts";
import type { Result } from "../output/result.ts";
import type { Session } from "../session/session.ts";

/** A command-line flag. Its value reaches the command under its name in camel case. */
export interface Flag {
  /** As in `--top <n>`. */
  syntax: string;
  description: string;
  /** Checks and converts the value. Without it, the value is text. */
  value?: Option;
  /** Whether the flag may be repeated. The command then gets a list of values. */
  repeats?: boolean;
  /** The value is a path to read. */
  reads?: boolean;
  /** The value is a path that this kind of output is written to. The path is checked before any work. */
  writes?: OutputKind;
}

/** Does a command's work. `execute` then prints the result and writes its plot. */
export type Run<Flags> = (
  args: string[],
  flags: Flags,
  session: Session,
) => Promise<Result | undefined>;

/** The module that holds a command's code. Its `run` gets the values of the flags that the command declares. */
export type CommandCode = Promise<{
  run(args: string[], flags: object, session: Session): Promise<Result | undefined>;
}>;

/** A command as data: the help and the reference page are both made from it. */
export interface CommandSpec {
  /** One word, or a group and a word, as in `plugin new`. */
  name: string;
  /** As in `[files...]`. */
  arguments?: { syntax: string; description: string };
  summary: string;
  flags: readonly Flag[];
  /** Example command lines, without the leading `spotkick`. */
  examples: readonly string[];
  /** Imports the command's code on demand, so that starting one command does not load the others. */
  load(): CommandCode;
}

/** The name as typed, as in `--top`. */
export function flagName({ syntax }: Flag): string {
  return syntax.split(" ")[0]!;
}

export function flagParser(flag: Flag): (text: string, earlier: unknown) => unknown {
  return (text, earlier) => {
    const value = flag.value ? readOption(flagName(flag), flag.value, text) : text;
    return flag.repeats ? [...((earlier as unknown[] | undefined) ?? []), value] : value;
  };
}
