import type { Kicks } from "@spotkick/core";
import type { Speller } from "../cells/spellings.ts";
import { Dictionary } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { sideOf } from "../vocabulary/cells.ts";

/** The taker's and the keeper's team, from the home and away teams where only those are given. */
export function readTeams(frame: Frame, spell: Speller): Pick<Kicks, "team" | "opponent"> {
  const [team, opponent] = [frame.labels("team", spell), frame.labels("opponent", spell)];
  const { side, home_team, away_team } = frame.fields;
  if (opponent || !home_team || !away_team || !(side || team)) return { team, opponent };
  const names = new Dictionary();
  const codes = (field: string) =>
    frame.numbers(field, (text) => (spell(text) ? names.codeOf(spell(text)) : -1));
  const [home, away] = [codes("home_team")!, codes("away_team")!];
  const isHome = frame.numbers("side", (text) => ["away", "home"].indexOf(sideOf(text) ?? ""));
  const own =
    codes("team") ?? isHome!.map((at, row) => (at ? (at > 0 ? home[row]! : -1) : away[row]!));
  const other = own.map((code, row) =>
    code === home[row] ? away[row]! : code === away[row] ? home[row]! : -1,
  );
  const labels = (index: Float64Array) =>
    index.some((code) => code >= 0)
      ? { index: Int32Array.from(index), values: names.values }
      : undefined;
  return { team: team ?? labels(own), opponent: labels(other) };
}
