import { dayNumber } from "../data/calendar.ts";
import { type Dataset, Outcome } from "../data/dataset.ts";
import { pickKicks, pickPlayers } from "../data/select.ts";
import { datasetFromKicks } from "../data/tally.ts";
import { createRandom } from "../math/random.ts";
import { logistic } from "../math/special.ts";
import { drawNormal, drawPermutation } from "../math/variates.ts";

const TAKERS = 40;
const KEEPERS = 8;
const KICKS = 480;

/** The columns that the simulated league always has. */
export const COLUMNS = [
  "taker",
  "keeper",
  "shootout",
  "season",
  "date",
  "competition",
  "match",
  "team",
  "opponent",
];

const labels = (noun: string, count: number) =>
  Array.from({ length: count }, (_, i) => `${noun} ${i + 1}`);

/**
 * Simulates a small league with every standard column of kicks, plus any covariates and labels that
 * are asked for.
 */
export function trialLeague(
  covariateNames: readonly string[] = [],
  labelsWanted: Record<string, readonly string[]> = {},
): Dataset {
  const random = createRandom("conformance");
  const normals = (count: number) => Float64Array.from({ length: count }, () => drawNormal(random));
  const picks = (count: number, skew = 1) =>
    Int32Array.from({ length: KICKS }, () => Math.floor(count * random() ** skew));
  const labelled = (name: string, noun: string, count: number) => {
    const values = [
      ...(Object.hasOwn(labelsWanted, name) ? labelsWanted[name]! : []),
      ...labels(noun, count),
    ];
    return { index: picks(values.length), values };
  };

  const [takerSkill, keeperSkill] = [normals(TAKERS), normals(KEEPERS)];
  const [taker, keeper] = [picks(TAKERS, 2), picks(KEEPERS)];
  const outcome = Uint8Array.from(taker, (row, kick) => {
    if (random() < logistic(1.1 + 0.8 * takerSkill[row]! + 0.3 * keeperSkill[keeper[kick]!]!))
      return Outcome.goal;
    return random() < 0.7 ? Outcome.saved : Outcome.missed;
  });
  const season = Float64Array.from(picks(4), (year) => 2020 + year);
  const roster = (noun: string, count: number) => ({
    id: labels(noun, count),
    name: labels(noun, count),
  });
  const further = Object.keys(labelsWanted).filter((name) => !COLUMNS.includes(name));
  return datasetFromKicks(
    {
      taker,
      keeper,
      outcome,
      season,
      date: season.map((year) => dayNumber(year, 9, 1) + Math.floor(200 * random())),
      shootout: Uint8Array.from(picks(5), (pick) => Number(pick === 0)),
      competition: labelled("competition", "Competition", 2),
      match: labelled("match", "Match", 200),
      team: labelled("team", "Team", 6),
      opponent: labelled("opponent", "Team", 6),
      ...(further.length > 0 && {
        columns: Object.fromEntries(further.map((name) => [name, labelled(name, "Label", 4)])),
      }),
    },
    {
      ...roster("Taker", TAKERS),
      covariates: Object.fromEntries(
        covariateNames.map((name) => [name, normals(TAKERS).map((z) => 5 + z)]),
      ),
    },
    roster("Keeper", KEEPERS),
  );
}

/** The same data with its kicks, takers and keepers each in another order. */
export function shuffled(data: Dataset): Dataset {
  const random = createRandom("shuffle");
  const { takers, keepers, kicks } = pickKicks(
    data,
    drawPermutation(random, data.kicks!.taker.length),
  );
  const takerOrder = drawPermutation(random, takers.id.length);
  const keeperOrder = drawPermutation(random, keepers!.id.length);
  return datasetFromKicks(
    {
      ...kicks!,
      taker: kicks!.taker.map((row) => takerOrder.indexOf(row)),
      keeper: kicks!.keeper!.map((row) => keeperOrder.indexOf(row)),
    },
    pickPlayers(takers, takerOrder),
    pickPlayers(keepers!, keeperOrder),
  );
}
