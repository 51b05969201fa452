import { isSpotkickError, SpotkickError } from "@spotkick/core";
import { aimSections, cardTable } from "@spotkick/report/scouting";
import * as sheet from "@spotkick/report/sheet";
import { notesOn } from "@spotkick/report/table";
import type { TieScouting } from "@spotkick/scouting";
import { type Pressure, pressures } from "@spotkick/shootout";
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
  if (squad !== undefined) {
    return {
      squad: await readSquadInput(squad, flags, session),
      opponent: opponent === undefined ? undefined : await readSquadInput(opponent, flags, session),
    };
  }
  if (files.length > 0 || opponent !== undefined) {
    throw new SpotkickError(
      "usage",
      "A plan needs a list of your players. Add --squad FILE, where the file has one name on each line.",
    );
  }
  note(
    "This plan is for two example squads with made-up keepers. Give your own squads with --squad and --opponent.",
  );
  return EXAMPLE_SQUADS;
}

function checkSheet(pressure: Pressure): void {
  if (![FITTED, ...pressures.map(nameOf)].includes(nameOf(pressure))) {
    throw new SpotkickError(
      "usage",
      `The match sheet cannot use the pressure model ${pressure.id}, because that comes from a plugin. Choose a built-in pressure model, or leave out --out.`,
    );
  }
}

/** The plan rates keepers only from kicks that name the taker too. */
function adviseOnKeepers(error: unknown): never {
  if (!isSpotkickError(error) || !error.questions?.some(({ option }) => option === "keepers"))
    throw error;
  throw new SpotkickError(
    "input",
    `${error.message} A plan cannot use that file, so leave it out. To count your keepers, type each one's rate in a column "concedes" of the squad list. \`spotkick rank FILE --keepers\` estimates those rates.`,
  );
}

const bySide = (pair: readonly number[] | undefined) => pair && { us: pair[0]!, them: pair[1]! };

function cardSections(scouting: TieScouting): Result["sections"] {
  return [
    scouting.card.length > 0 && "The keeper's card. Left and right are the keeper's own:",
    scouting.card.length > 0 && cardTable(scouting),
    ...aimSections(scouting),
  ];
}

export const run: Run<Flags> = async (files, flags, session) => {
  const squads = await readSquads(files, flags, session);
  const isFitted =
    files.length > 0 || needsFit(squads) || (flags.model ?? flags.training) !== undefined;
  const about = [...squads.squad, ...(squads.opponent ?? [])].map(({ player }) => player);
  const fitted = isFitted
    ? await obtainFit(files, { ...flags, needsSides: true, about }, session).catch(adviseOnKeepers)
    : undefined;
  const fit = fitted?.fit;
  if (fit) showNotes(notesOn(fit));

  const teams = { us: flags.name ?? "Us", them: flags.opponentName ?? "Them" };
  const { first, opponentOrder, newcomerRate, typical, players, playedUnder } = flags;
  const { plan, scouting, pressure, logit, basis, warnings, notes } = await planMatch(
    fitted,
    {
      ...squads,
      ...{ first, opponentOrder, newcomerRate, typical, playedUnder, teams },
      pressure: flags.pressure,
      players: bySide(players),
      divisions: bySide(flags.divisions),
      newcomers: flags.new,
      isBundled: files.length === 0,
    },
    { ...session, guardPressure: (pressure, work) => withinTime([pressure], session, work) },
  );
  if (flags.out !== undefined) checkSheet(pressure);
  if (flags.out) {
    const [{ drawPage }, { default: liveScript }] = await Promise.all([
      import("../output/draw.ts"),
      import("@spotkick/report/live-script"),
    ]);
    await writeOutput(
      flags.out,
      drawPage(
        sheet.matchSheet(plan, { teams, basis, liveScript, logit, warnings: notes, scouting }),
      ),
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
    sections: sheet.planAnswer(plan, { teams, basis, scouting, ranges: flags.verbose }),
    details: [...sheet.planDetails(plan), ...(scouting ? cardSections(scouting) : [])],
    csv: sheet.orderTable(plan, "us"),
    plot: ({ planPlot }) => planPlot(plan, teams),
  };
};
