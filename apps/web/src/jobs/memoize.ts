/** Caches a function's latest results, so that changing a filter, say, does not read and fit the data again. */
export function memoize<Input, Output>(work: (input: Input) => Promise<Output>, most = 2) {
  const known = new Map<string, Output>();
  return async (input: Input): Promise<Output> => {
    const key = JSON.stringify(input);
    const output = known.has(key) ? known.get(key)! : await work(input);
    known.delete(key);
    known.set(key, output);
    if (known.size > most) known.delete(known.keys().next().value!);
    return output;
  };
}
