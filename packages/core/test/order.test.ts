import fc from "fast-check";
import { expect, test } from "vitest";
import { orderBy } from "../src/math.ts";

test("rows come in the order of a stable sort by each column in turn", () => {
  const value = fc.oneof(fc.nat(3), fc.constantFrom(-1, 0.5, 1e12, 2 ** 32));
  fc.assert(
    fc.property(fc.array(fc.tuple(value, fc.nat(2))), (rows) => {
      const expected = [...rows.keys()].sort(
        (a, b) => rows[a][0] - rows[b][0] || rows[a][1] - rows[b][1],
      );
      expect([
        ...orderBy(
          rows.map(([first]) => first),
          rows.map(([, second]) => second),
        ),
      ]).toEqual(expected);
    }),
    { seed: 1 },
  );
});
