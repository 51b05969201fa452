import { type Dataset, MOST_KICKS, SpotkickError, type Totals } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { readTrainingMark } from "./cells/marks.ts";
import { createSpeller, createSpellers } from "./cells/spellings.ts";
import { combineDatasets, noParts, withEarlier } from "./combine/dataset.ts";
import type { SuggestedAlias } from "./combine/duplicate-names.ts";
import { type KicksPart, readKicks } from "./layouts/kicks.ts";
import { areUnnamed } from "./layouts/people.ts";
import { readTotals } from "./layouts/totals.ts";
import { type ReaderMaker, readWith } from "./reader.ts";
import { KEEPERS, KICKS, TOTALS } from "./rules/rules.ts";
import type { ReadOptions, Source } from "./source.ts";
import type { Frame } from "./table/frame.ts";
import { badInput, counted, figure, quoted } from "./wording.ts";

function outcomesOf({ scored, saved, missed }: Totals, goals: string): string {
  const failures =
    saved && missed ? `, ${figure(sum(saved))} saved, ${figure(sum(missed))} missed` : "";
  return `${figure(sum(scored))} ${goals}${failures}`;
}

function describe({ takers, keepers, kicks }: Dataset): string {
  const keeping = keepers && counted(keepers.id.length, "keeper");
  if (keepers && takers.id.length === 0) {
    return `${counted(sum(keepers.taken), "kick")} faced by ${keeping} (${outcomesOf(keepers, "conceded")})`;
  }
  const inShootouts = kicks?.shootout ? sum(kicks.shootout) : 0;
  const shootouts = inShootouts > 0 ? `; ${figure(inShootouts)} in shootouts` : "";
  const taking = areUnnamed(takers) ? "unnamed takers" : counted(takers.id.length, "taker");
  const players = taking + (keeping ? ` against ${keeping}` : "");
  return `${counted(sum(takers.taken), "kick")} by ${players} (${outcomesOf(takers, "scored")}${shootouts})`;
}

/** A player's rows may each be within the limit, and their sum past it. */
function checkLimit(totals?: Totals): void {
  const row = totals?.taken.findIndex((kicks) => kicks > MOST_KICKS) ?? -1;
  if (row < 0) return;
  const name = quoted(totals!.name[row]!);
  throw new SpotkickError(
    "limit",
    `${name} has more than the limit of a billion kicks for one player. Check that player's counts.`,
  );
}

export interface DatasetInput {
  data: Dataset;
  /** The kicks from training, if any. If there are no match kicks, `data` holds these too. */
  training?: Dataset;
  /** Aliases for names that look like duplicates. Computed on first use. */
  readonly suggestedAliases: SuggestedAlias[];
}

const isEmpty = ({ takers, keepers }: Dataset) =>
  takers.id.length + (keepers?.id.length ?? 0) === 0;

export const datasetReader: ReaderMaker<DatasetInput> = (options, log) => {
  const [matches, practice] = [noParts(), noParts()];
  const spell = createSpeller();
  const spellers = createSpellers();
  const kicksIn = (frame: Frame) => readKicks(frame, spell, spellers);
  let tables = 0;
  /**
   * Files whose training kicks stay with their match kicks. They are split if the result is totals.
   */
  const mixed = new Map<KicksPart, Frame>();
  function addKicks(frame: Frame): void {
    const { isTraining } = frame.origin;
    const marks = frame.numbers("training", readTrainingMark);
    if (!marks) return void (isTraining ? practice : matches).kicks.push(kicksIn(frame));
    if (marks.includes(1)) {
      const drills = frame.fork();
      drills.leaveOut("", (row) => !marks[row]);
      practice.kicks.push(kicksIn(drills));
      frame.log.absorb(drills.log);
    }
    frame.leaveOut(isTraining ? "from matches, in a file of training" : "", (row) =>
      isTraining ? !marks[row] : !!marks[row],
    );
    if (!isTraining && frame.length > 0) matches.kicks.push(kicksIn(frame));
  }
  return {
    noun: "penalties",
    layouts: [TOTALS, KEEPERS, KICKS],
    add(frame, layout) {
      tables++;
      const copy = options.keepsTraining && frame.fields.training && frame.fork();
      if (copy) return void mixed.set(matches.kicks[matches.kicks.push(kicksIn(frame)) - 1]!, copy);
      if (layout === KICKS) return addKicks(frame);
      const parts = frame.origin.isTraining ? practice : matches;
      parts[layout === TOTALS ? "takers" : "keepers"].push(readTotals(frame, spell));
    },
    finish() {
      const { earlier = [], combine } = options;
      if (combine && tables + earlier.length < 2) {
        throw badInput(
          "You said how to combine tables, but there is only one table, so there is nothing to combine. Add another file, or leave that setting out.",
        );
      }
      if (matches.takers.length > 0 || earlier.some(({ data }) => !data.kicks)) {
        matches.kicks = matches.kicks.filter((part) => !mixed.has(part));
        for (const frame of mixed.values()) addKicks(frame);
      }
      const drilled = earlier.flatMap(({ name, training }) =>
        training ? { name, data: training } : [],
      );
      const [played, trained] = combineDatasets(
        [withEarlier(matches, earlier), withEarlier(practice, drilled)],
        options,
        log,
      );
      const training = isEmpty(trained!.data) ? undefined : trained!.data;
      const { data, suggest } = training && isEmpty(played!.data) ? trained! : played!;
      if (data === training) log.note("All of these kicks are from training.");
      else if (training)
        log.note(`From training, kept apart from the match kicks: ${describe(training)}.`);
      for (const totals of [data.takers, data.keepers]) checkLimit(totals);
      const summary = isEmpty(data) ? undefined : describe(data);
      let suggested: SuggestedAlias[] | undefined;
      const result = {
        data,
        training,
        get suggestedAliases() {
          suggested ??= suggest();
          return suggested;
        },
      };
      return { result, summary };
    },
  };
};

/** Reads files of totals or kicks, in any supported format, into one data set. */
export function readDataset(sources: readonly Source[], options: ReadOptions = {}) {
  return readWith([datasetReader], sources, options);
}
