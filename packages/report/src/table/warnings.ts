import {
  type Dataset,
  type Fit,
  type IncompleteFeed,
  likelyIncompleteFeeds,
  listed,
} from "@spotkick/core";

const FEEDS_NAMED = 3;

function nameOf({ competition, shootout, whole, seasons, scored, taken }: IncompleteFeed): string {
  const name = [
    competition,
    !whole && seasons.length > 0 && `season ${seasons[0]}`,
    shootout && "shootouts",
  ].filter(Boolean);
  return `${name.join(", ") || "the kicks with no competition"} (${scored} goals from ${taken} kicks)`;
}

/** A sentence that names the parts of the data whose failures were not all logged, if it has any. */
export function describeIncompleteFeeds({ kicks }: Dataset): string | undefined {
  const feeds = likelyIncompleteFeeds(kicks);
  if (feeds.length === 0) return undefined;
  return `Failed kicks seem to be missing from ${listed(feeds.map(nameOf), FEEDS_NAMED)}.`;
}

/** Something that the reader of a result should know. */
export interface Note {
  text: string;
  /** The short form, which is shown by default. A note with no short form is shown only when the user asks for details. */
  brief?: string;
}

type Players = "takers" | "keepers";

/** How the bundled models say that the players' records differ no more than luck would make them. */
const NO_SPREAD = /^No (?:difference|spread) between (takers|keepers|players) is detectable/;

function modelNote(text: string, compared: Players | undefined, isTrained: boolean): Note {
  const players = NO_SPREAD.exec(text)?.[1];
  if (!players) return { text, brief: text };
  const training = isTrained
    ? " That finding is about match kicks only. The estimates also use the training kicks."
    : "";
  if (!compared || ![compared, "players"].includes(players)) return { text: text + training };
  return {
    text: text + training,
    brief: `These ${compared}' match records differ no more than luck would make them, so ${isTrained ? "their order rests mostly on training" : "their order is a best guess"}.`,
  };
}

function feedsNote({ data, diagnostics, model }: Fit["record"]): Note | [] {
  const feeds = describeIncompleteFeeds(data);
  if (!feeds) return [];
  const missing = "Some competitions in the data seem not to record every miss";
  return diagnostics.incompleteFeeds
    ? {
        text: `${feeds} The estimates allow for that, by giving the goals in those competitions little or no weight.`,
        brief: `${missing}. The figures allow for that.`,
      }
    : {
        text: `${feeds} The model ${model} may therefore overrate the players there. The model named "crossed" allows for missing kicks.`,
        brief: `${missing}, so this model may overrate the players in them.`,
      };
}

function hindsightNote({ record, outcomeCovariates }: Fit): Note | [] {
  if (outcomeCovariates.length === 0) return [];
  const risk = `uses predictors that depend on the outcomes (${outcomeCovariates.join(", ")}). It can fit the past well and still forecast badly`;
  return {
    text: `The model ${record.model} ${risk}. Compare it with other models on later seasons before you rely on it.`,
    brief: `This model ${risk}.`,
  };
}

/** The notes to show with a fit: the model's warnings, and warnings about its data. `compared` says whether the result ranks takers or keepers. */
export function notesOn(fit: Fit, compared?: Players): Note[] {
  return [
    ...fit.record.warnings.map((text) =>
      modelNote(text, compared, fit.record.training !== undefined),
    ),
    feedsNote(fit.record),
    hindsightNote(fit),
  ].flat();
}

export const warningsOf = (fit: Fit) => notesOn(fit).map(({ text }) => text);
