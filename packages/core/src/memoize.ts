/** Wraps a function so that it computes each answer once. Its arguments must be JSON data. */
export function memoize<Question extends unknown[], Answer>(
  answer: (...question: Question) => Answer,
) {
  const answers = new Map<string, Answer>();
  return (...question: Question): Answer => {
    const key = JSON.stringify(question);
    if (!answers.has(key)) answers.set(key, answer(...question));
    return answers.get(key)!;
  };
}
