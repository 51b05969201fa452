import { isSpotkickError } from "@spotkick/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readAnyLayout } from "../src/index.ts";
import { fixture, source } from "./reading.ts";

const RUNS = { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };

const words = (text) => fc.constantFrom(...text.split("|"));
const title = words(
  "player|taker|id|taken|scored|saved|missed|failed|outcome|keeper|faced|conceded|team|date|season|match|shootout|kick|kick_id|situation|born|first name|surname|Elfmeter|h_a|home_team|away_team|winner|role|status|rate|x|__proto__|constructor|",
);
const cell = fc.oneof(
  { weight: 8, arbitrary: words("A|B|0|1|1|2|goal|saved|won||-|n/a") },
  words('Total|2 Clubs|1/2|2020-01-02|01/02/03|19/20|Penalty|h|keeper|1,5|-1|1e99|"|__proto__'),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const required = words(
  "player,taken,scored|taker,outcome|player,faced,conceded|player,role|team,outcome|",
);
const table = fc.tuple(required, fc.array(title, { maxLength: 5 })).chain(([start, more]) => {
  const titles = [...start.split(","), ...more];
  const row = fc.array(cell, { minLength: titles.length, maxLength: titles.length });
  const sound = {
    player: "A",
    taker: "B",
    taken: "3",
    scored: "1",
    outcome: "goal",
    faced: "2",
    conceded: "1",
  };
  const mended = row.map((cells) =>
    cells.map((text, at) => (Object.hasOwn(sound, titles[at]) ? sound[titles[at]] : text)),
  );
  return fc.array(fc.oneof(row, mended, mended), { maxLength: 4 }).map((rows) => [titles, ...rows]);
});
const writers = [
  (rows) => rows.map((cells) => cells.join(",")).join("\n"),
  (rows) => rows.map((cells) => cells.join(";")).join("\r\n"),
  ([titles, ...rows]) =>
    JSON.stringify(
      rows.map((cells) => Object.fromEntries(titles.map((key, at) => [key, cells[at]]))),
    ),
  (rows) => `<table>${rows.map((cells) => `<tr><td>${cells.join("<td>")}`).join("")}</table>`,
];
const text = fc.tuple(table, fc.constantFrom(...writers)).map(([rows, write]) => write(rows));

/** True for a sound result, and false for a clear refusal. Anything else fails the test. */
async function isRead(contents) {
  let input: Awaited<ReturnType<typeof readAnyLayout>>;
  try {
    input = await readAnyLayout(
      contents.map((content) => source(content)),
      { keepers: true },
    );
  } catch (error) {
    if (!isSpotkickError(error)) throw error;
    return false;
  }
  for (const totals of "data" in input ? [input.data.takers, input.data.keepers] : []) {
    const { id = [], taken, scored, saved, missed } = totals ?? {};
    expect(new Set(id).size).toBe(id.length);
    for (const row of id.keys()) {
      expect(Number.isInteger(taken[row]) && taken[row] > 0 && scored[row] >= 0).toBe(true);
      expect(scored[row] + (saved?.[row] ?? 0) + (missed?.[row] ?? 0)).toBeLessThanOrEqual(
        taken[row],
      );
    }
  }
  return true;
}

it("ends any tables in sound results or a clear refusal", async () => {
  let results = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(text, { minLength: 1, maxLength: 2 }), async (texts) => {
      results += Number(await isRead(texts));
    }),
    RUNS,
  );
  expect(results).toBeGreaterThan(RUNS.numRuns / 20);
});

it("ends any JSON in the same way", async () => {
  const key = fc.oneof(
    title,
    words("shot|type|name|period|columns|data|h|a|0|match_id|competition"),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 1, true, "A", "Penalty"),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { maxKeys: 4 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(value, async (document) => void (await isRead([JSON.stringify(document)]))),
    RUNS,
  );
});

it("ends a damaged workbook in the same way", async () => {
  const { bytes } = fixture("kicks.xlsx");
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
      await isRead([Uint8Array.from(bytes).fill(byte, at, at + 1)]);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 4 },
  );
});
