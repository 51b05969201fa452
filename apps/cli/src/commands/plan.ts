import { SpotkickError } from "@spotkick/core";
import { aimSections, cardTable } from "@spotkick/report/scouting";
import * as sheet from "@spotkick/report/sheet";
import { formatInterval, formatNumber, notesOn } from "@spotkick/report/table";
import type { TieScouting } from "@spotkick/scouting";
import { type Plan, type Pressure, pressures } from "@spotkick/shootout";
import { FITTED, needsFit, planMatch } from "@spotkick/workflow/plan";
import { obtainFit } from "../fitting/obtain.ts";
import { readSquadInput } from "../input/read-input.ts";
import { note, showNotes } from "../output/notes.ts";
import type { Result } from "../output/result.ts";
import { writeOutput } from "../output/write.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { plan as command } from "../program/plan.ts";
import type { Run } from "../program/spec.ts";
import type { Session } from "../session/session.ts";
import { EXAMPLE_SQUADS } from "../shootouts/example-squads.ts";
import { withinTime } from "../shootouts/time-limit.ts";
import { nameOf } from "../shootouts/wording.ts";

type Flags = FlagsOf<typeof command>;

async function readSquads(files: string[], flags: Flags, session: Session) {
  const { squad, opponent } = flags;
  if (squad !== undefined && opponent !== undefined) {
    return {
      squad: await readSquadInput(squad, flags, session),
      opponent: await readSquadInput(opponent, flags, session),
    };
  }
  if (files.length > 0 || squad !== undefined || opponent !== undefined) {
    throw new SpotkickError(
      "usage",
      "A plan needs both squads: --squad FILE and --opponent FILE, each with a player column.",
    );
  }
  note(
    "These are two example squads, with made-up keepers. Give yours with --squad and --opponent.",
  );
  return EXAMPLE_SQUADS;
}

function checkSheet(out: string, pressure: Pressure): void {
  if (!/\.html?$/i.test(out)) {
    throw new SpotkickError("usage", `--out writes a web page, so ${out} must end in .html.`);
  }
  if (![FITTED, ...pressures.map(nameOf)].includes(nameOf(pressure))) {
    throw new SpotkickError(
      "usage",
      `The sheet cannot hold a plugin's code, such as ${pressure.id}. Leave out --out, or use a built-in pressure model.`,
    );
  }
}

function sections(
  plan: Plan,
  teams: { us: string; them: string },
  basis: string,
): Result["sections"] {
  const { mean, lower, upper } = plan.win;
  const interval = upper > lower ? `, with a 95% interval of ${formatInterval(lower, upper)}` : "";
  const advice = sheet.adviceOn(plan);
  return [
    `Our chance of winning ${sheet.whoStarts(plan)} is ${formatNumber(mean, 3)}${interval}. ${[advice.mayKeep, basis].filter(Boolean).join(" ")}`,
    `${teams.us}:`,
    sheet.orderTable(plan, "us"),
    `${teams.them}:`,
    sheet.orderTable(plan, "them"),
    advice.order,
    advice.ownList,
    advice.numbers,
    advice.training,
    ...(plan.changes.length > 0 ? [sheet.CHANGES, sheet.substitutionTable(plan.changes)] : []),
    advice.bench,
    plan.first === "toss" && sheet.tossTable(plan),
    advice.toss,
    sheet.caveatsOn(plan).join(" "),
  ];
}

function cardSections(scouting: TieScouting): Result["sections"] {
  return [
    "The keeper's card. Left and right are the keeper's own, as he faces the taker:",
    cardTable(scouting),
    ...aimSections(scouting),
  ];
}

export const run: Run<Flags> = async (files, flags, session) => {
  const squads = await readSquads(files, flags, session);
  const isFitted =
    files.length > 0 || needsFit(squads) || (flags.model ?? flags.training) !== undefined;
  const fitted = isFitted
    ? await obtainFit(files, { ...flags, needsSides: true }, session)
    : undefined;
  const fit = fitted?.fit;
  if (fit) showNotes(notesOn(fit, "takers"));

  const { first, opponentOrder, newcomerRate, typical, players, playedUnder } = flags;
  const { plan, scouting, pressure, logit, basis, warnings } = planMatch(
    fitted,
    {
      ...squads,
      ...{ first, opponentOrder, newcomerRate, typical, playedUnder },
      pressure: flags.pressure,
      players: players && { us: players[0]!, them: players[1]! },
      newcomers: flags.new,
      isBundled: files.length === 0,
    },
    { ...session, guardPressure: (pressure, work) => withinTime([pressure], session, work) },
  );
  if (flags.out !== undefined) checkSheet(flags.out, pressure);
  if (!players && plan.order.length < 11) {
    note(
      `The longer list has ${plan.order.length} players, so after those the first kicks again. --players 11,11 fills both sides.`,
    );
  }
  const teams = { us: flags.name ?? "Us", them: flags.opponentName ?? "Them" };
  if (flags.out) {
    const [{ drawPage }, { default: liveScript }] = await Promise.all([
      import("../output/draw.ts"),
      import("@spotkick/report/live-script"),
    ]);
    await writeOutput(
      flags.out,
      drawPage(sheet.matchSheet(plan, { teams, basis, liveScript, logit, warnings, scouting })),
    );
  }
  return {
    json: {
      model: fit?.record.model ?? null,
      basis,
      ...plan,
      rates: undefined,
      roster: undefined,
      card: scouting?.card ?? null,
      aims: scouting?.aims ?? null,
      warnings,
    },
    fit,
    sections: [...sections(plan, teams, basis), ...(scouting ? cardSections(scouting) : [])],
    plot: async () => (await import("../shootouts/plots.ts")).plotPlan(plan, teams),
  };
};
