/** How large a model may be. */
export const LIMITS = {
  characters: 100_000,
  /** Brackets within brackets. */
  nesting: 40,
  /** Names that are defined by other names. */
  definitions: 200,
  /** Names, numbers and operations, over all lines. */
  terms: 3000,
  /** Not counting the values of effects. */
  parameters: 200,
  effects: 20,
};
