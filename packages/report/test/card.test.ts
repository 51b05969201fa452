import { expect, it } from "vitest";
import { aimSections, cardSvgs } from "../src/scouting/index.ts";

const third = { mean: 1 / 3 };
const line = (player, rest = {}) => ({
  ...{ player, status: "on", number: null, kicks: 0, dive: "either" },
  ...{ left: third, centre: third, right: third, ...rest },
});

it("keeps long names whole, and the initials that tell two apart", () => {
  const card = [
    line("Alex Oxlade-Chamberlain"),
    line("Sergej Milinković-Savić"),
    line("Vanja Milinković-Savić", { status: "bench" }),
  ];
  const drawn = cardSvgs({ card, anyoneElse: line("") }, "Them").join("");
  for (const name of ["Oxlade-Chamberlain", "S. Milinković-Savić", "V. Milinković-Savić"])
    expect(drawn).toContain(`>${name}<`);
});

it("calls a taker predictable only where his own kicks show it", () => {
  const taker = (player, right, kicks) =>
    line(player, { kicks, counts: { right }, readAs: { side: "right", saves: 5 } });
  const aims = [taker("Even", 11, 30), taker("Once", 1, 1), taker("Habit", 15, 21)];
  expect(aimSections({ aims, theirKeeper: null }).slice(1)).toEqual([
    expect.stringContaining("Habit has become predictable: 15 of his 21"),
  ]);
});
