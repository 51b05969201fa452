/** The one layout of parameter draws: an array per name, holding equal chains one after another. */
export interface Draws {
  names: string[];
  values: Float64Array[];
  chains: number;
}
