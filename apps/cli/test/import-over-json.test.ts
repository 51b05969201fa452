import { expect, test } from "vitest";
import { file, refusal, spotkick } from "./spotkick.ts";

const first = file("first.csv", "taker,outcome\nA,goal\nB,saved\n");
const longer = file("longer.csv", "taker,outcome\nA,goal\nA,saved\nB,saved\n");
const other = file("other.csv", "taker,outcome\nC,goal\nD,saved\nD,goal\n");

test.each([[["--out", "kicks.json"]], [["--totals", "--out", "totals.json"]]])(
  "import %j replaces only a table whose kicks it still holds",
  (flags) => {
    for (const log of [first, longer]) expect(spotkick("import", log, ...flags).status).toBe(0);
    for (const log of [first, other])
      expect(refusal("import", log, ...flags)).toMatch(/kicks that the new table lacks/);
  },
);

test("import --explain shows the columns that a provider's reading used", () => {
  const feed = file("feed.csv", "player,type,qualifiers,x\nA,Goal,Penalty,1\nB,Pass,Zone,2\n");
  const { stdout } = spotkick("import", feed, "--explain");
  for (const title of ["type", "qualifiers"])
    expect(stdout).toMatch(new RegExp(`^\\W*${title} +other columns were`, "m"));
  expect(stdout.match(/other columns were/g)).toHaveLength(2);
});

test("import --explain says what the bundled table is in a whole sentence", () => {
  expect(spotkick("import", "--explain").stderr).toMatch(
    /^Read the bundled .* as a table of totals/m,
  );
});
