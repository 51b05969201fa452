import { expect, it } from "vitest";
import { bundledSource, readAliases, readPlayerTable } from "../src/index.ts";
import cases from "./fixtures/cases.mjs";
import { fixture, lines, readAsUser, source } from "./reading.ts";

it.each(cases)(
  "$name",
  async ({ read, ask, stop, hopeless, want, keepers, flags = [], beside }) => {
    const input = read ?? ask ?? stop;
    const files = Object.entries(typeof input === "string" ? { "input.csv": input } : input).map(
      ([name, text]) => (text === null ? fixture(name) : source(lines(text), name)),
    );
    const [flag, value] = flags;
    const companion = beside && source(lines(beside[value]), value);
    if (flag === "bundled:wyscout") files.push(bundledSource("wyscout"));
    const { asked, counts } = await readAsUser(files, {
      keepers,
      dateOrder: flag === "--date-order" ? value : undefined,
      aliases: flag === "--aliases" ? await readAliases(companion) : [],
      join: flag === "--join" ? [await readPlayerTable(companion)] : [],
    });
    if (!ask) expect(asked).toBe(Boolean(stop));
    if (hopeless) expect(counts).toBeUndefined();
    if (want) expect(counts).toMatchObject(want);
  },
);
