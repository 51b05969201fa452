// The user's work as one zip archive: work.json, and each file's contents under its id.
import { SpotkickError } from "@spotkick/core";
import { checkSize } from "@spotkick/data";
import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from "fflate";
import { contentIds, parseWork, type Work } from "../work/shape.ts";

const VERSION = 1;

interface Packed {
  work: Work;
  contents: [id: string, content: Blob][];
}

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

export async function packWork({ work, contents }: Packed): Promise<Blob> {
  const entries: Unzipped = { "work.json": strToU8(JSON.stringify({ version: VERSION, ...work })) };
  for (const [id, content] of contents) entries[`files/${id}`] = await bytesOf(content);
  return new Blob([zipSync(entries) as Uint8Array<ArrayBuffer>]);
}

export async function unpackWork({
  name,
  content,
}: {
  name: string;
  content: Blob;
}): Promise<Packed> {
  const refusal = (cause: string) =>
    new SpotkickError("input", `${name} ${cause} Your work here is unchanged.`);
  const damaged = refusal("is cut short or damaged. Copy it again.");
  let entries: Unzipped;
  let version: unknown;
  let size = 0;
  try {
    entries = unzipSync(await bytesOf(content), {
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
  if (version !== VERSION) throw refusal("was saved by a newer spotkick. Open it with that.");
  const work = parseWork(strFromU8(entries["work.json"]!));
  if (!work) throw damaged;
  const contents = contentIds(work).map((id): [string, Blob] => {
    const bytes = entries[`files/${id}`];
    if (!bytes) throw damaged;
    return [id, new Blob([bytes as Uint8Array<ArrayBuffer>])];
  });
  return { work, contents };
}
