// The contents of the user's files. Those in use are kept in IndexedDB, and removed ones stay in memory for Undo.
import * as database from "idb-keyval";
import { shallowReactive, watch } from "vue";
import { contentIds } from "./schema.ts";
import { isKept, notice, work } from "./work.ts";

export const contents = shallowReactive(new Map<string, Blob>());

/** Not the origin's default store, which other sites on a shared host may use. */
const store = database.createStore("spotkick", "files");
const stored = new Set<string>();

async function inStore<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    isKept.value = false;
    return undefined;
  }
}

/** Gives a file's contents an id, by which a job can ask for them. */
export function addContent(content: Blob): string {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  contents.set(id, content);
  return id;
}

/** Saves a file's contents in IndexedDB. Call it before adding the file to `work`, because other tabs will then look for the contents. */
export async function keep(id: string): Promise<void> {
  if (stored.has(id)) return;
  stored.add(id);
  // Safari cannot store a Blob in a private window.
  await inStore(async () => database.set(id, await contents.get(id)!.arrayBuffer(), store));
}

async function fetchContent(id: string): Promise<void> {
  const bytes = await inStore(() => database.get<ArrayBuffer>(id, store));
  if (bytes) {
    stored.add(id);
    contents.set(id, new Blob([bytes]));
    return;
  }
  const lost = [...work.data.files, ...work.lists].find((file) => file.id === id);
  if (!lost) return;
  work.data.files = work.data.files.filter((file) => file !== lost);
  work.lists = work.lists.filter((file) => file !== lost);
  notice.value = { text: `This browser no longer has ${lost.name}. Add it again.` };
}

watch(
  () => contentIds(work),
  (ids, earlier = []) => {
    for (const id of ids) {
      if (contents.has(id)) keep(id);
      else fetchContent(id);
    }
    const unused = earlier.filter((id) => !ids.includes(id));
    for (const id of unused) stored.delete(id);
    if (unused.length > 0) inStore(() => database.delMany(unused, store));
  },
  { immediate: true },
);
