import { isSpotkickError, type Setting } from "@spotkick/core";
import { sum } from "d3-array";
import type { ReadOptions, Source } from "../source.ts";
import { ReadError } from "./read-error.ts";
import { withSettings } from "./reading.ts";

const MOST_TRIALS = 16;
const MOST_TRIES = 4;
/** The bytes that all trials together may read, and that are kept for them beside the first file. */
const BUDGET = 100_000_000;
/** Enough for an encoding, a sheet and the columns to come up one after another. */
const LEAST_TRIALS = 3;

type Attempt<T> = (sources: readonly Source[], options: ReadOptions) => Promise<T>;

/** Caches the sources' bytes, within the budget, so that even a pipe can be read again. */
function keep(sources: readonly Source[]) {
  const kept = new Map<Source, Uint8Array>();
  const store = { size: sum(sources, ({ stream }) => stream?.size), isWhole: true, sources };
  store.sources = sources.map((source) => {
    if ("text" in source || source.stream) return source;
    const bytes = async () => {
      if (kept.has(source)) return kept.get(source)!;
      const loaded = typeof source.bytes === "function" ? await source.bytes() : source.bytes;
      store.size += loaded.length;
      store.isWhole &&= sources.length === 1 || store.size <= BUDGET;
      if (store.isWhole) kept.set(source, loaded);
      else kept.clear();
      return loaded;
    };
    return { ...source, bytes };
  });
  return store;
}

/** Whether a guess would go back on an entry that is already given, or change nothing. */
function isSettled(options: ReadOptions, { option, key, value }: Setting): boolean {
  const given = (options as Record<string, unknown>)[option];
  return key === undefined ? given === value : Object.hasOwn(given ?? {}, key);
}

/**
 * Reads the sources. If that fails, it tries each guessed answer, so that the error can list every
 * question at once and suggest only answers that work.
 */
export async function readOrAdvise<T>(
  sources: readonly Source[],
  options: ReadOptions,
  attempt: Attempt<T>,
): Promise<T> {
  const store = keep(sources);
  let refusal: ReadError;
  try {
    return await attempt(store.sources, options);
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    refusal = error;
  }

  const tries: Setting[][] = [];
  let left = Math.min(MOST_TRIALS, Math.max(LEAST_TRIALS, Math.floor(BUDGET / store.size)));
  async function follow({ guesses }: ReadError, sofar: Setting[], isBest: boolean): Promise<void> {
    const current = withSettings({ ...options, onProgress: undefined }, sofar);
    for (const [at, guess] of guesses.entries()) {
      if (guess.some((setting) => isSettled(current, setting))) continue;
      if (!store.isWhole || tries.length === MOST_TRIES || left-- <= 0) return;
      try {
        await attempt(store.sources, withSettings(current, guess));
        tries.push([...sofar, ...guess]);
      } catch (error) {
        if (!isSpotkickError(error) || error.code === "cancelled") throw error;
        const leads = isBest && at === 0;
        if (leads && !refusal.message.includes(error.message)) {
          refusal.message += ` There is a further problem: ${error.message}`;
          refusal.questions!.push(...(error.questions ?? []));
        }
        const before = tries.length;
        if (error instanceof ReadError) await follow(error, [...sofar, ...guess], leads);
        // If the best guess failed for another reason, a worse guess must not become the first
        // suggestion.
        if (tries.length === before && before === 0) return;
      }
    }
  }
  await follow(refusal, [], true);
  refusal.tries = tries;
  throw refusal;
}
