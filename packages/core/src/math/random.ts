import seedrandom from "seedrandom";

/** Uniform numbers strictly between 0 and 1. */
export type Random = () => number;

/** Identifies a stream of random numbers: the seed, then the model, fold, chain and so on. */
export type StreamKey = readonly (string | number)[];

/**
 * Returns the four 32-bit words that seed a stream, for a hot loop that inlines its own generator.
 */
export function seedWords(key: StreamKey): Int32Array {
  // seedrandom repeats a short key, so 7 and 77 would give the same stream. JSON's brackets prevent
  // that.
  const source = seedrandom(JSON.stringify(key));
  return Int32Array.from({ length: 4 }, () => source.int32());
}

/** A seeded stream: Doty-Humphrey's sfc32, started by seedrandom and several times faster. */
export function createRandom(...key: StreamKey): Random {
  const state = seedWords(key);
  return () => {
    const b = state[1]!;
    const c = state[2]!;
    const counter = state[3]!;
    const word = (state[0]! + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + word;
    state[3] = counter + 1;
    return ((word >>> 0) + 0.5) / 4294967296;
  };
}
