import { expect, test } from "vitest";
import { lineUpRows } from "../src/index.ts";

const isSaid = (cell) => cell && cell !== "outfield" && cell !== "on";

test.for([
  ["1 Manuel Neuer (GK) (C)\r\n\n27. Alaba, David", "Manuel Neuer|keeper|1 / Alaba, David|27"],
  ["1. Kane\n2. Son\nSubs:\n3. Dier", "Kane / Son / Dier|bench"],
  [
    "Starting XI: Bürki (gk); Reus, Hummels\nBench\nGötze",
    "Bürki|keeper / Reus / Hummels / Götze|bench",
  ],
  ["Kane\t9\nSon\t7", undefined],
])("a pasted line-up: %j", ([text, expected]) => {
  const rows = lineUpRows(text)?.map((row) => Object.values(row).filter(isSaid).join("|"));
  expect(rows?.join(" / ")).toBe(expected);
});
