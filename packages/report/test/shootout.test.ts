import { compareRules, planTie, rules, solveShootout, testRecord } from "@spotkick/shootout";
import { describe, expect, it } from "vitest";
import { endingsPlot, fairnessPlot, planPlot, recordPlot, toPage } from "../src/index.ts";
import { matchSheet, planAnswer, planDetails } from "../src/sheet/index.ts";
import { percent } from "../src/sheet/numbers.ts";
import { canvas, draw } from "./canvas.ts";

const HOSTILE = "</script><b>&";
const squad = (rates) =>
  rates.map((rate, i) => ({
    player: i ? `Taker ${i}` : HOSTILE,
    role: "outfield",
    status: "on",
    rate,
  }));
const plan = (pressure) =>
  planTie({ squad: squad([0.6, 0.7, 0.9]), opponent: squad([0.7, 0.8]), pressure });
const teams = { us: HOSTILE, them: "Them" };

describe("shootout plots", () => {
  it.each([{}, { kicks: "101010" }, { a: 1e-12, b: 1e-12 }, { rule: "m-n" }])(
    "draw the endings of %o",
    (shootout) => {
      expect(draw(endingsPlot(solveShootout(shootout))).texts).toContain("Length");
    },
  );

  it("draw fairness, records and plans", () => {
    const fairness = fairnessPlot(compareRules(rules), "none", testRecord(607, 1201));
    expect(draw(fairness).texts).toContain("Observed: 607 of 1201");
    expect(draw(recordPlot(testRecord(0, 1), HOSTILE)).texts).toContain(`${HOSTILE}: won 0 of 1`);
    expect(draw(planPlot(plan(), teams)).texts).toContain("1. Taker 2");
  });
});

describe("the match sheet", () => {
  it("claims an order within the five only under a named assumption", () => {
    const answer = (pressure) =>
      planAnswer(plan(pressure), { teams: { us: "Us", them: "Them" }, basis: "" }).join(" ");
    expect(planDetails(plan()).join(" ")).toContain("hardly does");
    expect(answer()).not.toContain("assumption");
    expect(answer("sartor")).toContain("rests on your assumption about pressure");
  });

  it("never rounds an open shootout to a certainty", () => {
    expect([0, 0.004, 0.5, 0.996, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
  });

  it("keeps names as text, in the page and in its data", () => {
    const page = toPage(matchSheet(plan(), { teams, basis: HOSTILE, liveScript: "" }), canvas);
    expect(page).not.toContain("<b>");
    expect(JSON.parse(/id="data">(.*?)<\/script>/.exec(page)[1]).teams).toEqual(teams);
  });
});
