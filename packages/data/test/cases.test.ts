import { expect, it } from "vitest";
import cases from "./fixtures/cases.mjs";
import { fixture, lines, readAsUser, source } from "./reading.ts";

it.each(cases)("$name", async ({ read, ask, stop, hopeless, want, keepers, flags }) => {
  const input = read ?? ask ?? stop;
  const files = Object.entries(typeof input === "string" ? { "input.csv": input } : input).map(
    ([name, text]) => (text === null ? fixture(name) : source(lines(text), name)),
  );
  const { asked, counts } = await readAsUser(files, {
    keepers,
    ...(flags?.[0] === "--date-order" && { dateOrder: flags[1] }),
  });
  if (!ask) expect(asked).toBe(Boolean(stop));
  if (hopeless) expect(counts).toBeUndefined();
  if (want) expect(counts).toMatchObject(want);
});
