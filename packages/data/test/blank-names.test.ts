import { expect, test } from "vitest";
import { lines, questions, read, refusal } from "./reading.ts";

const ENDINGS = ["goal", "goal", "saved", "goal", "goal", "missed", "goal", "goal"];

/** A log in which `column` is blank wherever `isBlank` says. */
function logWithout(column, isBlank, kicks = 160) {
  const rows = Array.from({ length: kicks }, (_, kick) => {
    const outcome = ENDINGS[kick % 8];
    const row = { taker: `Taker ${kick % 7}`, keeper: `Keeper ${kick % 3}`, outcome };
    return Object.values({ ...row, ...(isBlank(outcome, kick) && { [column]: "" }) }).join();
  });
  return ["taker,keeper,outcome", ...rows].join("\n");
}

test.each([
  ["goals", (outcome) => outcome !== "saved", 160],
  ["goals", (outcome) => outcome !== "saved", 4],
  ["failed kicks", (outcome) => outcome !== "goal", 160],
  ["kicks off target", (outcome) => outcome === "missed", 160],
])("keepers who are blank on %s are not kept", async (kind, isBlank, kicks) => {
  const log = logWithout("keeper", isBlank, kicks);
  const { data, notes } = await read(log);
  expect(data.keepers).toBeUndefined();
  expect(data.kicks.outcome).toHaveLength(kicks);
  expect(notes).toContain(`no keeper for most of its ${kind}`);
  expect(await refusal(read(log, { keepers: true }))).toContain("Fill in those names");
});

test("takers who are mostly blank on failures are refused", async () => {
  const log = logWithout("taker", (outcome, kick) => outcome !== "goal" && kick > 40);
  expect(await refusal(read(log))).toContain("no taker for most of its failed kicks");
});

test("blanks that have nothing to do with the outcome change nothing else", async () => {
  const isEarly = (_, kick) => kick < 120;
  expect((await read(logWithout("keeper", isEarly))).data.keepers.id).toHaveLength(3);
  expect((await read(logWithout("taker", isEarly))).data.kicks.outcome).toHaveLength(40);
});

test.each([
  "taker,Wie / A,drin / B,gehalten",
  "Datum,Wer,Team,Torwart,Wie / 01/02/2024,A,X,K,drin / 22/02/2024,B,X,K,gehalten",
])("a log whose outcome is unknown in header and words is asked about: %s", async (log) => {
  expect((await questions(read(lines(log)))).join("; ")).toMatch(/outcome: [^;]*Wie/);
});
