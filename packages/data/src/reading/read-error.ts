import { type Question, type Setting, SpotkickError } from "@spotkick/core";

/** One thing that keeps a file from being read. */
export interface Problem {
  /** The cause, in whole sentences. */
  problem: string;
  questions?: Question[];
  /** Likely answers, best first. Users tend to accept the first, so give none without evidence. */
  guesses?: Setting[][];
}

/**
 * The error for a file that cannot be read, with all its problems. Its guesses are still untested.
 */
export class ReadError extends SpotkickError {
  readonly guesses: Setting[][];

  constructor(points: readonly Problem[], options?: ErrorOptions) {
    super("input", points.map(({ problem }) => problem).join(" "), options);
    this.questions = points.flatMap(({ questions = [] }) => questions);
    const answers = points.map(({ guesses = [] }) => guesses);
    const best = answers.map(([first]) => first!);
    // The best answer to each point, and then one point at a time answered otherwise.
    const others = answers.flatMap((all, at) => all.slice(1).map((other) => best.with(at, other)));
    this.guesses = best.every(Boolean) ? [best, ...others].map((parts) => parts.flat()) : [];
  }
}

/** A problem that one question settles. `likely` lists the likely answers. */
export function problemWith(
  problem: string,
  question: Question,
  likely: readonly (string | true)[] = [],
): Problem {
  const { option, key } = question;
  const guesses = likely.map((value) => [{ option, ...(key !== undefined && { key }), value }]);
  return { problem, questions: [question], guesses };
}
