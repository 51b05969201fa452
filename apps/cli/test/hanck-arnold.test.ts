import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { file, json, REAL_DATA, scratch } from "./spotkick.ts";

function reproduce(...args) {
  const { page } = json("reproduce", "hanck-arnold", ...args);
  const html = readFileSync(join(scratch, page), "utf8");
  expect(html).not.toMatch(/NaN|undefined|<script|src=/);
  const { document } = parseHTML(html);
  const texts = (selector, within = document) =>
    [...within.querySelectorAll(selector)].map(({ textContent }) => textContent);
  const rows = (caption) => {
    const table = [...document.querySelectorAll("figure")].find(({ textContent }) =>
      textContent.startsWith(caption),
    );
    return [...table.querySelectorAll("tbody tr")].map((row) => texts("td", row));
  };
  return { texts, rows };
}

test("with no file, the page has all that totals allow, and says what it lacks", () => {
  const { texts, rows } = reproduce();
  const titles = texts("figcaption, svg > title").join("\n");
  for (let table = 1; table <= 12; table++) expect(titles).toContain(`Table ${table}.`);
  for (const figure of "1 2a 2b 4 5a 5b 6a 6b 7".split(" "))
    expect(titles).toContain(`Fig. ${figure}.`);
  const notes = texts(".note").join("\n");
  expect(notes).toContain("not the league's history");
  expect(notes).toMatch(/Not computed: Fig\. 3.*one row per kick/);
  const checks = rows("Table 2 under Beta");
  expect(checks).toHaveLength(4);
  for (const [, printed, ours] of checks) expect(ours).toBe(printed);
});

test("a table that few models can use still gives a page", () => {
  const table = file("one.csv", "player,taken,scored\n<i>Taker</i>,2,2\n");
  const { texts, rows } = reproduce(table, "--out", "one.html");
  expect(rows("Table 1.")).toEqual([["<i>Taker</i>", "2", "2", "1.000"]]);
  expect(texts(".note").join("\n")).toMatch(/Not computed: Tables 7 and 9.*missed/);
});

test.skipIf(!REAL_DATA)("the Bundesliga's history gives the printed values back", () => {
  const { texts, rows } = reproduce(join(REAL_DATA, "data/real/bundesliga-kicks.csv"));
  expect(texts(".note").join("\n")).not.toContain("Not computed");
  for (const [, printed, ours] of [
    ...rows("Table 8.").slice(0, 3),
    ...rows("Table 9.").slice(0, 3),
  ]) {
    expect(Math.abs(printed - ours)).toBeLessThan(0.02);
  }
  expect(rows("Table 5.")[0][0]).toBe("Kaltz, Manfred");
  const gap = /largest gap is (\d\.\d+)/.exec(texts("svg > desc").join("\n"))[1];
  expect(Number(gap)).toBeLessThan(0.01);
});
