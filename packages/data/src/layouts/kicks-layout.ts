// Settles a table of kicks: which rows are penalties, and which columns hold what.
import { askForPenalties, checkRowsAreKicks } from "../evidence/believable.ts";
import { cellCounts } from "../evidence/cells.ts";
import { OUTCOME_FIELD } from "../evidence/outcome-candidates.ts";
import { FAILURE_FLAGS, settleOutcome } from "../evidence/outcome-column.ts";
import { GOALS_ALONE, keepPenalties } from "../evidence/penalty-rows.ts";
import {
  askForPlayer,
  checkTwinNames,
  nameColumns,
  nameField,
  namesSomebody,
  PERSON_FIELDS,
  playerIs,
  splitName,
} from "../evidence/player.ts";
import { assignFields, type Fields } from "../evidence/roles.ts";
import { deriveFields } from "../feeds/providers.ts";
import { PLACEMENT_FIELDS } from "../placement/fields.ts";
import { pointOf } from "../reading/refusal.ts";
import type { Frame } from "../table/frame.ts";
import { Claim, type Layout } from "../table/layout.ts";
import * as headers from "../vocabulary/headers.ts";
import { listed, quoted } from "../wording.ts";
import { checkDateOrder } from "./dates.ts";
import { KNOWN_COLUMNS } from "./known-columns.ts";
import { checkOutcomeWords } from "./outcome-words.ts";
import { checkFailureFlags } from "./outcomes.ts";
import { SHOOTOUT_FIELDS } from "./shootouts.ts";
import { TEAM_FIELDS } from "./teams.ts";
import { findTraining, TRAINING_FIELD } from "./training.ts";

const PEOPLE = {
  taker: nameField(headers.PLAYER),
  taker_id: { headers: headers.PLAYER_ID },
  keeper: nameField(headers.KEEPER),
  keeper_id: { headers: headers.KEEPER_ID },
  ...PERSON_FIELDS,
} satisfies Fields;

const CIRCUMSTANCES = {
  ...KNOWN_COLUMNS,
  training: TRAINING_FIELD,
  ...TEAM_FIELDS,
  ...SHOOTOUT_FIELDS,
  ...PLACEMENT_FIELDS,
  kick_id: { headers: "penalty kick id, penalty id, shot id, game event id, id, event id" },
} satisfies Fields;

/** Notes a question if the job needs a taker and no column names one. */
function checkTaker(frame: Frame): boolean {
  const { file, options } = frame.origin;
  checkTwinNames(frame, "taker");
  if (namesSomebody(frame, "taker", "taker_id") || options.keepers || options.takers === "optional")
    return true;
  const mayBeThere = !frame.isWaived("taker") && nameColumns(frame).isPlausible;
  if (!mayBeThere && options.takers === "ifAny") return true;
  const { keeper, keeper_id } = frame.fields;
  if (mayBeThere || frame.origin.isTraining || !(keeper || keeper_id))
    frame.open.push(askForPlayer(frame, "taker"));
  else {
    const question = { text: "Is the job about keepers?", option: "keepers", choices: [] };
    frame.open.push(pointOf(`${file} names keepers, and no takers.`, question, [true]));
  }
  return false;
}

function sayNoPenalties(frame: Frame): void {
  const column = frame.fields.situation!;
  const words =
    column.at < 0
      ? ""
      : listed(
          (cellCounts(column, Number.POSITIVE_INFINITY) ?? []).map(([text]) => quoted(text)),
          8,
        );
  const why = words && `: ${quoted(column.title)} holds only ${words}`;
  frame.open.push(
    askForPenalties(frame, `No row of ${frame.origin.file} is marked as a penalty${why}.`),
  );
}

function settle(frame: Frame): number {
  deriveFields(frame);
  assignFields(frame, { shootout: SHOOTOUT_FIELDS.shootout, period: SHOOTOUT_FIELDS.period });
  findTraining(frame);
  frame.unfiltered = frame.fork();
  const rows = keepPenalties(frame);
  if (rows === "none") {
    sayNoPenalties(frame);
    return frame.fields.situation!.values.length > 2 || frame.origin.options.columns?.situation
      ? Claim.guessed + 0.5
      : Claim.partial;
  }
  assignFields(frame, PEOPLE);
  splitName(frame, "taker");
  const open = frame.open.length;
  let claim = settleOutcome(frame);
  const isFeed = frame.fields.situation !== undefined;
  if (claim === Claim.none && (playerIs(frame, headers.SCORER) || isFeed)) {
    const cause = isFeed
      ? "marks penalties, and has no column for how they ended"
      : "lists scorers";
    frame.open[open]!.problem = `${frame.origin.file} ${cause}. ${GOALS_ALONE}`;
    claim = Claim.partial + 0.4;
  }
  assignFields(frame, { ...(frame.fields.outcome && FAILURE_FLAGS), ...CIRCUMSTANCES });
  checkFailureFlags(frame);
  checkOutcomeWords(frame);
  checkDateOrder(frame);
  checkRowsAreKicks(frame);
  const hasTaker = checkTaker(frame);
  // Among a page's tables, one that names nobody is seldom the one that is meant.
  return hasTaker || claim === Claim.user ? claim : claim - 0.05;
}

export const KICKS: Layout = {
  name: "kicks",
  fields: {
    ...PEOPLE,
    outcome: OUTCOME_FIELD,
    ...FAILURE_FLAGS,
    ...CIRCUMSTANCES,
    /** In a table of all shots or events: which are penalties. */
    situation: { headers: `${headers.PENALTY_FLAG}, ${headers.SITUATION}` },
  },
  telling: ["taker", "outcome"],
  settle,
};
