import { expect, it } from "vitest";
import { cardSvgs } from "../src/scouting/index.ts";

const line = (player, rest = {}) => ({
  ...{ player, status: "on", number: null, call: "left", secondCall: "left", lastFive: [] },
  ...rest,
});

it("keeps long names whole, and the initials that tell two apart", () => {
  const card = [
    line("Alex Oxlade-Chamberlain"),
    line("Sergej Milinković-Savić"),
    line("Vanja Milinković-Savić", { status: "bench" }),
  ];
  const drawn = cardSvgs({ card, anyoneElse: line("", { dive: "left" }) }, "Them").join("");
  for (const name of ["Oxlade-Chamberlain", "S. Milinković-Savić", "V. Milinković-Savić"])
    expect(drawn).toContain(`>${name}<`);
});
