/** How large a model may be. */
export const LIMITS = {
  characters: 100_000,
  /** How deeply brackets may be nested. */
  nesting: 40,
  /** The longest chain of names that are defined by other names. */
  definitions: 200,
  /** Names, numbers and operations, over all lines. */
  terms: 3000,
  /** The labels of effects do not count as parameters. */
  parameters: 200,
  effects: 20,
};
