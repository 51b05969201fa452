// The schema of everything that the user has entered, except the files' contents. Parsing `{}` gives the empty state.
import * as v from "valibot";

const text = v.optional(v.string());
const figure = v.optional(v.number());
const flag = v.optional(v.boolean(), false);
const blank = v.optional(v.string(), "");
const listOf = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), () => []);
const part = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.optional(v.object(entries), () => ({}) as never);
const oneOf = <const Choice extends string>(usual: Choice, ...others: Choice[]) =>
  v.optional(v.picklist([usual, ...others]), usual);

const answers = listOf(
  v.object({ option: v.string(), key: text, value: v.union([v.string(), v.literal(true)]) }),
);

/** The id identifies a file's contents, so a newer version of the file gets a new id. */
const FILE = { id: v.string(), name: v.string(), answers };

const DataFile = v.object({
  ...FILE,
  role: oneOf("matches", "training", "players", "aliases"),
  /** The id of a bundled table, which has no contents of its own. */
  bundled: text,
});

const squad = part({
  name: blank,
  members: listOf(
    v.object({
      player: v.string(),
      id: text,
      role: oneOf("outfield", "keeper"),
      status: oneOf("on", "bench", "out"),
      number: figure,
      foot: v.optional(v.picklist(["left", "right"])),
      rate: figure,
      concedes: figure,
      slot: figure,
      willing: v.optional(v.boolean()),
      keeperGoes: v.optional(v.picklist(["left", "centre", "right"])),
      note: text,
    }),
  ),
});

const WrittenModel = v.object({ kind: oneOf("formula", "equations"), text: v.string() });

const WorkSchema = v.object({
  data: part({
    files: listOf(DataFile),
    /** Answers about the files together, such as whether to add their totals. */
    answers,
    aliases: listOf(v.object({ name: v.string(), as: v.string(), team: text, season: figure })),
  }),
  /** Squad files that are still to be read into a side. */
  lists: listOf(v.object({ ...FILE, side: v.optional(v.picklist(["us", "them"])) })),
  us: squad,
  them: squad,
  pasted: part({ us: blank, them: blank }),
  /** Players whom the user has marked as having no record, although the data has a similar name. */
  newcomers: listOf(v.string()),
  plan: part({
    pressure: v.optional(v.string(), "none"),
    /** How many players each team has on the pitch. If unset, that is read from its list. */
    players: part({ us: figure, them: figure }),
    divisions: part({ us: v.optional(v.number(), 1), them: v.optional(v.number(), 1) }),
    first: oneOf("toss", "us", "them"),
    opponentOrder: oneOf("likely", "best", "listed"),
  }),
  rank: part({ keepers: flag, shootout: flag, skill: oneOf("goal", "wrong-way"), ourSquad: flag }),
  models: part({
    /** The model behind the ranking and the plan. Empty for the one that suits the data. */
    chosen: blank,
    kind: oneOf("formula", "equations"),
    /** What the user has typed over the examples. */
    typed: part({ formula: text, equations: text }),
    rivals: v.optional(v.array(v.string())),
    leaveOut: oneOf("taker", "kick"),
    /** The written model in use, or else the last one fitted, which the other screens offer. */
    own: v.optional(WrittenModel),
  }),
  /** What the user is looking at. It is reset when the files change: `about` holds their ids. */
  view: part({
    about: blank,
    search: blank,
    scouted: listOf(v.object({ id: v.string(), player: v.string(), isKeeper: flag })),
    /** A whole team or squad, scouted in place of single players. */
    group: v.optional(
      v.union([v.object({ team: v.string() }), v.object({ side: v.picklist(["us", "them"]) })]),
    ),
    /** The written model and rivals that were last compared, as JSON. */
    compared: blank,
    /** The columns that the user vouches were known before each kick. */
    knownBefore: listOf(v.string()),
  }),
  shootout: part({
    a: v.optional(v.number(), 0.75),
    b: v.optional(v.number(), 0.75),
    rounds: v.optional(v.number(), 5),
    rule: v.optional(v.string(), "abab"),
    pressure: v.optional(v.string(), "none"),
    /** What a taker loses when a miss would lose the shootout. */
    mustScoreDrop: v.optional(v.number(), 0.1),
    kicks: listOf(v.boolean()),
  }),
});

export type Work = v.InferOutput<typeof WorkSchema>;
export type DataFile = v.InferOutput<typeof DataFile>;
export type WrittenModel = v.InferOutput<typeof WrittenModel>;

export const freshWork = (): Work => v.parse(WorkSchema, {});

/** Parses saved work. It returns undefined if this version cannot open the text. */
export function parseWork(json: string): Work | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), WorkSchema), json);
  return success ? output : undefined;
}

/** The ids of the files whose contents the work needs. */
export const contentIds = ({ data, lists }: Work) =>
  [...data.files.filter(({ bundled }) => !bundled), ...lists].map(({ id }) => id);
