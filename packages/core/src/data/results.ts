/** How one shootout ended for one team. A shootout between two listed teams gives two of these. */
export interface ShootoutResult {
  team: string;
  won: boolean;
  opponent?: string;
  /** Days since 1970-01-01. */
  date?: number;
  category?: string;
}
