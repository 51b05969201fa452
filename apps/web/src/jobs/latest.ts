/** Remembers the last few answers, so that a change late in a job does not repeat its early steps. */
export function keepingLatest<Input, Output>(work: (input: Input) => Promise<Output>, most = 2) {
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
