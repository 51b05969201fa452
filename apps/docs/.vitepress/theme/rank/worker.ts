import {
  createRunner,
  type Dataset,
  defaultModel,
  fitKeepers,
  messageOf,
  type RankedPlayer,
  rankPlayers,
} from "@spotkick/core";
import { readDataset } from "@spotkick/data";
import { describeCircumstances, warningsOf } from "@spotkick/report/table";
import { PLUGINS } from "../plugins.ts";

export interface Request {
  files: File[];
  /** Empty for the default. */
  model: string;
  keepers: boolean;
  encoding: string;
  /** As in `taker=Name, outcome=Result`. */
  columns: string;
}

export interface Ranking extends Pick<Request, "model" | "keepers"> {
  circumstances: string;
  players: RankedPlayer[];
  notes: string[];
  warnings: string[];
}

function columnsOf(text: string): Record<string, string> {
  const pairs = text.split(",").filter((pair) => pair.trim());
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, field, header] = /^\s*(\w+)\s*=(.*)$/.exec(pair) ?? [];
      if (!field) throw new Error(`Write a column as field=Header, not "${pair.trim()}".`);
      return [field, header!.trim()];
    }),
  );
}

async function rank({ files, model, keepers, encoding, columns }: Request): Promise<Ranking> {
  const sources = files.map((file) => ({
    name: file.name,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  const { data, notes } = await readDataset(sources, {
    keepers,
    encoding,
    columns: columnsOf(columns),
  });
  const runner = createRunner(PLUGINS);
  const id = model || defaultModel(data, { keepers });
  const fitTo = (part: Dataset) => runner.fit(id, part);
  const fit = await (keepers ? fitKeepers(runner.model(id).model, data, fitTo) : fitTo(data));
  return {
    model: id,
    keepers,
    circumstances: describeCircumstances(fit, {}, data),
    players: rankPlayers(fit, { keepers }),
    notes,
    warnings: warningsOf(fit),
  };
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  postMessage(await rank(data).catch((error) => ({ error: messageOf(error) })));
});
