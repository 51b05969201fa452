// Tells a log of penalties from a feed of all shots or events, and cuts a feed down to its penalties.
import { isBlank } from "../cells/text.ts";
import { columnQuestion } from "../columns/assign.ts";
import { isTitled, matchOf, Rank } from "../columns/titles.ts";
import { cellCounts, isFlag } from "../columns/validators.ts";
import { NOT_PENALTIES } from "../providers/prefilter.ts";
import { type Problem, problemWith } from "../reading/read-error.ts";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { PENALTY_FLAG, SITUATION } from "../vocabulary/headers.ts";
import { outcomeOf } from "../vocabulary/outcomes.ts";
import { type Situation, situationOf } from "../vocabulary/situations.ts";
import { listed, quoted } from "../wording.ts";
import { type OutcomeTally, outcomeCandidates, tallyOutcomes } from "./outcome.ts";
import {
  askForPenalties,
  hasTooFewGoals,
  isTooHighForShots,
  isTypical,
  shareOf,
} from "./plausible.ts";

const MOST_KINDS = 300;

/** A column that may say which rows are penalties. */
interface Marker {
  column: Column;
  rank: number;
  marks(text: string): boolean;
  /** How many rows it marks. */
  rows: number;
  /** What its cells name. `flag` is a column of yes and no. */
  kinds: Set<Situation | "flag" | "blank" | "unknown">;
}

function markerOf(frame: Frame, column: Column): Marker | undefined {
  const isChosen = column === frame.fields.situation;
  const hasWords = column.values.slice(0, MOST_KINDS).some((text) => /\p{L}/u.test(text));
  const mayMark = isChosen || hasWords || isTitled(column, PENALTY_FLAG);
  const counts = mayMark && cellCounts(column, MOST_KINDS);
  if (!counts) return undefined;
  const rank = isChosen
    ? frame.rankOf("situation")
    : (matchOf(column, "situation", { headers: SITUATION })?.rank ?? Rank.cells);
  const asFlag = isFlag(column) && (isChosen || isTitled(column, PENALTY_FLAG));
  const marks = (text: string) =>
    asFlag ? answerOf(text) === "yes" : ["penalty", "shootout"].includes(situationOf(text)!);
  const kinds = counts.map(([text]) =>
    asFlag ? "flag" : isBlank(text) ? "blank" : (situationOf(text) ?? "unknown"),
  );
  const rows = counts.reduce((sum, [text, count]) => sum + (marks(text) ? count : 0), 0);
  const firmness = asFlag ? Math.max(rank, Rank.sure) : rank;
  return { column, rank: firmness, marks, rows, kinds: new Set(kinds) };
}

/** The outcomes of the rows that a marker would leave out, or undefined if most have none. */
function restOf(frame: Frame, { column, marks }: Marker): OutcomeTally | undefined {
  const [marked, rest] = [frame.fork(), frame.fork()];
  marked.leaveOutCells("", marked.columns[column.at]!, (text) => !marks(text));
  rest.leaveOutCells("", rest.columns[column.at]!, marks);
  const at = outcomeCandidates(marked.length > 0 ? marked : rest)[0]?.column.at;
  if (at === undefined) return undefined;
  const tally = tallyOutcomes(rest, rest.columns[at] ?? rest.fields.outcome!);
  return tally && tally.kicks * 2 >= rest.length ? tally : undefined;
}

type Verdict = "feed" | "log" | "open";

/** Whether the rows that a marker does not mark are other shots and events. */
function judge(frame: Frame, marker: Marker): Verdict {
  const { column, rank, kinds } = marker;
  const isTitledSo = rank > 0;
  if (rank === Rank.provider) return "feed";
  if (kinds.has("event") && (isTitledSo || marker.rows > 0)) {
    // A dribble may be how a penalty was won, if the row says in words how the kick ended.
    const rest = restOf(frame, marker);
    if (!rest?.isWorded || !isTypical(rest) || rest.goals === rest.kicks) return "feed";
  }
  if (kinds.has("time") && !kinds.has("shot")) return "log";
  // "Penalty saved" beside "Goal" is an outcome, and marks nothing.
  const isBare = (text: string) => situationOf(text) === "penalty" && !outcomeOf(text);
  const marksPenalties = kinds.has("flag") ? marker.rows > 0 : column.values.some(isBare);
  const namesShots = kinds.has("shot") || kinds.has("play") || kinds.has("flag");
  if (rank === Rank.user && (marksPenalties || kinds.has("shot") || !kinds.has("shootout")))
    return "feed";
  if (!marksPenalties && !(isTitledSo && namesShots)) return "log";

  const rest = restOf(frame, marker);
  if (!marksPenalties) {
    const looksLikeShots =
      rest && (hasTooFewGoals(rest) || (kinds.has("shot") && shareOf(rest) < 0.4));
    return looksLikeShots ? "feed" : "log";
  }
  if (!rest || hasTooFewGoals(rest)) return isTitledSo || namesShots || rest ? "feed" : "log";
  if (namesShots) return isTooHighForShots(rest) && rest.goals < rest.kicks ? "open" : "feed";
  if (!isTitledSo || isTooHighForShots(rest)) return "log";
  return kinds.has("unknown") || kinds.has("blank") ? "open" : "log";
}

function askWhichRows(frame: Frame, marker: Marker): Problem {
  const { column, marks } = marker;
  const others = cellCounts(column, MOST_KINDS)!.flatMap(([text]) =>
    marks(text) ? [] : quoted(text),
  );
  const rest = restOf(frame, marker)!;
  const isLog = rest.kicks >= 2 && shareOf(rest) >= 0.6 && !marker.kinds.has("flag");
  const likely = isLog
    ? [""]
    : rest.kicks >= 3 && shareOf(rest) <= 0.25
      ? [frame.refer(column)]
      : [];
  const text = "Which column marks the penalties? Choose nothing if every row is a penalty.";
  return problemWith(
    `In ${frame.origin.file} the column ${quoted(column.title)} marks some rows as penalties. The others (${listed(others)}) could be penalties too, or other shots.`,
    { ...columnQuestion(frame, "situation", text), choices: [frame.refer(column), ""] },
    likely,
  );
}

function sayNoPenalties(frame: Frame, column: Column): "stop" {
  const words = cellCounts(column, Infinity)!.map(([text]) => quoted(text));
  const why = column.at < 0 ? "" : `: ${quoted(column.title)} holds only ${listed(words, 8)}`;
  frame.problems.push(
    askForPenalties(frame, `No row of ${frame.origin.file} is marked as a penalty${why}.`),
  );
  frame.hasNoPenalty = column.at < 0 || column.values.some((text) => situationOf(text) === "play");
  frame.fields.outcome = undefined;
  return "stop";
}

/** Keeps only the rows that are penalties. Returns "stop" if a feed has none. */
export function keepPenalties(frame: Frame): "stop" | undefined {
  const { situation } = frame.fields;
  const markers = (frame.isIgnored("situation") ? [] : situation ? [situation] : frame.unclaimed)
    .flatMap((column) => markerOf(frame, column) ?? [])
    .filter(({ rank, rows }) => rank > 0 || rows > 0)
    .sort((a, b) => Number(b.rank > 0) - Number(a.rank > 0) || b.rows - a.rows || b.rank - a.rank);
  if (situation && markers.length === 0) return sayNoPenalties(frame, situation);
  if (markers.some(({ rows, rank }) => rows === frame.length && rank > 0)) return undefined;
  const marking = markers.filter(({ rows }) => rows > 0 && rows < frame.length);
  const marker = [...marking, ...markers.filter(({ rows }) => rows === 0)].find(
    (each) => judge(frame, each) !== "log",
  );
  if (!marker) return undefined;
  const { column, rank, rows, marks, kinds } = marker;
  if (judge(frame, marker) === "open") return void frame.problems.push(askWhichRows(frame, marker));
  if (!situation) frame.claim("situation", column, rank);
  if (rows === 0) return sayNoPenalties(frame, column);
  frame.leaveOutCells(NOT_PENALTIES, column, (text) => !marks(text));
  if (!kinds.has("penalty") && !kinds.has("flag"))
    frame.log.note(
      `In ${frame.origin.file} only shootout kicks are marked as penalties, so any penalties in play were left out.`,
    );
  return undefined;
}
