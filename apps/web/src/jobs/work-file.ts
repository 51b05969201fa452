// The user's work as one zip archive: work.json, and each file's contents under its id.
import { SpotkickError } from "@spotkick/core";
import { checkSize } from "@spotkick/data";
import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from "fflate";
import { contentIds, parseWork, type Work } from "../work/schema.ts";
import { bytesOf } from "./messages.ts";

const VERSION = 1;

type Bytes = Uint8Array<ArrayBuffer>;

export async function packWork(work: Work): Promise<Bytes> {
  const entries: Record<string, Uint8Array> = {
    "work.json": strToU8(JSON.stringify({ version: VERSION, ...work })),
  };
  for (const id of contentIds(work)) entries[`files/${id}`] = await bytesOf({ id });
  return zipSync(entries) as Bytes;
}

export async function unpackWork({ id, name }: { id: string; name: string }) {
  const refusal = (cause: string) =>
    new SpotkickError("input", `${name} ${cause} Your work here is unchanged.`);
  const damaged = refusal("is cut short or damaged. Copy it again.");
  let entries: Unzipped;
  let version: unknown;
  let size = 0;
  try {
    entries = unzipSync(await bytesOf({ id }), {
      filter({ originalSize }) {
        size += originalSize;
        checkSize(name, size);
        return true;
      },
    });
    ({ version } = JSON.parse(strFromU8(entries["work.json"]!)));
  } catch (error) {
    throw error instanceof SpotkickError ? error : damaged;
  }
  if (version !== VERSION)
    throw refusal("was saved by a newer spotkick. Open it with the newer version of the app.");
  const work = parseWork(strFromU8(entries["work.json"]!));
  if (!work) throw damaged;
  const contents = contentIds(work).map((id): [string, Bytes] => {
    const bytes = entries[`files/${id}`];
    if (!bytes) throw damaged;
    return [id, bytes as Bytes];
  });
  return { work, contents };
}
