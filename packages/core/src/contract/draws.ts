/** Parameter draws: one array per name, which holds chains of equal length one after another. */
export interface Draws {
  names: string[];
  values: Float64Array[];
  chains: number;
}
