// Feeds whose penalties or outcomes are in no plain column. Each works those columns out.
import { readEitherNumber } from "../cells/numbers.ts";
import { isBlank, readLabel } from "../cells/text.ts";
import { cellCounts } from "../evidence/cells.ts";
import { isTitled, Rank } from "../evidence/titles.ts";
import { byCell, type Column, deriveColumn, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { PLAYER } from "../vocabulary/headers.ts";
import { situationOf } from "../vocabulary/situations.ts";

/** The first column that has one of these headers. */
type Find = (headers: string) => Column | undefined;

/** A provider's fields as each row's text, or undefined if the table is not its own. */
type Provider = (find: Find, frame: Frame) => Record<string, (row: number) => string> | undefined;

const marking = (isPenalty: (row: number) => unknown) => (row: number) =>
  isPenalty(row) ? "penalty" : "";

const OPTA_SHOTS: [RegExp, string][] = [
  [/^16$|^goal$|["']Goal["']/i, "goal"],
  [/^15$|saved.?shot|attempt.?saved/i, "saved"],
  [/^1[34]$|missed.?shot|shot.?on.?post|^miss$|^post$/i, "off target"],
];

/** Opta, and WhoScored with its data. The foul and the save carry the qualifier of a penalty too. */
const opta: Provider = (find) => {
  const qualifiers = find("qualifiers, qualifier");
  const type =
    find("type name, type display name") ?? find("type, type id, event type, type value");
  if (!qualifiers || !type) return undefined;
  const outcome = byCell(
    type,
    (text) => OPTA_SHOTS.find(([word]) => word.test(readLabel(text)))?.[1] ?? "",
  );
  const isPenalty = byCell(qualifiers, (text) =>
    /["']Penalty["']|qualifier_?id["']?: ?["']?9\b/i.test(text),
  );
  return { situation: marking((row) => outcome(row) && isPenalty(row)), outcome };
};

/** Wyscout's public events. Tag 101 is a goal, and 1801 a shot on target. */
const wyscout: Provider = (find) => {
  const [kind, tags] = [find("sub event, sub event id, subtype"), find("tags, tags list, tag ids")];
  if (!kind || !tags?.values.some((text) => /\b180[12]\b/.test(text))) return undefined;
  return {
    situation: marking(byCell(kind, (text) => /^(?:penalty|35)$/i.test(readLabel(text)))),
    outcome: byCell(tags, (text) =>
      /\b101\b/.test(text) ? "goal" : /\b1801\b/.test(text) ? "saved" : "off target",
    ),
  };
};

/** SPADL before its names are added. Type 12 is a penalty, and result 1 a success. */
const spadl: Provider = (find) => {
  const [type, result] = [find("type id"), find("result id")];
  if (!type || !result || !find("bodypart id") || find("type")) return undefined;
  return {
    situation: marking(byCell(type, (text) => readLabel(text) === "12")),
    outcome: byCell(result, (text) => (readLabel(text) === "1" ? "goal" : "failed")),
  };
};

/** FBref's lists of shots mark a penalty in the name. */
const fbref: Provider = (find) => {
  const player = find(`player, ${PLAYER}`);
  const isMarked = (name: string) => name.endsWith("(pen)");
  return player?.values.some(isMarked)
    ? { situation: marking(byCell(player, isMarked)) }
    : undefined;
};

/** soccerdata has no word for Understat's penalties, and leaves their situation blank. */
const understat: Provider = (find, { tableRows }) => {
  const [situation, xg] = [find("situation"), find("xg")];
  const kinds = situation && cellCounts(situation)?.map(([text]) => situationOf(text));
  if (!situation || !xg || !kinds || kinds.includes("penalty")) return undefined;
  const isUnnamed = byCell(situation, isBlank);
  const isWorthOne = byCell(xg, (text) => Math.abs(readEitherNumber(text) - 0.76) < 0.06);
  const blanks = [...tableRows.keys()].filter(isUnnamed);
  return blanks.length > 0 && blanks.every(isWorthOne)
    ? { situation: marking(isUnnamed) }
    : undefined;
};

/** Sofascore's incidents file a scored penalty under the goals, and a failed one under a type of its own. */
const sofascore: Provider = (find) => {
  const [type, kind, reason] = [find("incident type"), find("incident class"), find("reason")];
  if (!type || !kind) return undefined;
  const isGoal = (row: number) => /^(?:penalty|scored)$/.test(textAt(kind, row));
  return {
    situation: (row) =>
      textAt(type, row) === "goal" && isGoal(row) ? "penalty" : textAt(type, row),
    outcome(row) {
      if (isGoal(row)) return "goal";
      const why = textAt(reason, row);
      return /save/i.test(why)
        ? "saved"
        : /offTarget|woodwork/i.test(why)
          ? "off target"
          : "failed";
    },
  };
};

/** API-Football's events say only in a comment that a kick was in the shootout. */
const apiFootball: Provider = (find) => {
  const comments = find("comments");
  const saysSo = (text: string) => text === "Penalty Shootout";
  if (!find("detail") || !comments?.values.some(saysSo)) return undefined;
  return { shootout: byCell(comments, (text) => (saysSo(text) ? "1" : "0")) };
};

const PROVIDERS = [opta, wyscout, spadl, sofascore, apiFootball, fbref, understat];

/** Gives the frame the fields that its provider hides, unless the user has named them. */
export function deriveFields(frame: Frame): void {
  const find: Find = (headers) => frame.columns.find((column) => isTitled(column, headers));
  for (const provider of PROVIDERS) {
    const fields = provider(find, frame);
    for (const [field, cell] of Object.entries(fields ?? {})) {
      if (frame.fields[field] || frame.isWaived(field)) continue;
      frame.claim(field, deriveColumn(field, frame.length, cell), Rank.feed);
    }
    if (fields) return;
  }
}
