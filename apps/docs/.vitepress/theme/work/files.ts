// The user's files, which every page works from. Their contents are kept in IndexedDB.
import * as database from "idb-keyval";
import { computed, shallowReactive, watch } from "vue";
import type { DataFile, Input } from "../jobs/read.ts";
import { plain } from "./jobs.ts";
import { forgetAll, isKept, kept } from "./kept.ts";

export const listed = kept<Input>("files", { files: [], answers: [], aliases: [] });

const contents = shallowReactive(new Map<string, Blob>());

/** Not the site's origin's default store, which other sites on a shared host may use. */
const store = database.createStore("spotkick", "files");

async function orForget<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    isKept.value = false;
    return undefined;
  }
}

watch(
  () => listed.value.files.filter(({ id, bundled }) => !bundled && !contents.has(id)),
  async (missing) => {
    const found = await Promise.all(
      missing.map(({ id }) => orForget(() => database.get<ArrayBuffer>(id, store))),
    );
    missing.forEach(({ id }, index) => {
      const bytes = found[index];
      if (bytes) contents.set(id, new Blob([bytes]));
      else if (!contents.has(id)) removeFile(id);
    });
  },
  { immediate: true },
);

/** What the jobs read. Undefined while there is no file, or one is still being fetched. */
export const input = computed<Input | undefined>(() => {
  const { files, ...rest } = plain(listed.value);
  const whole = files.map((file) => ({ ...file, content: contents.get(file.id) }));
  const isReady = whole.length > 0 && whole.every(({ content, bundled }) => content || bundled);
  return isReady ? { ...rest, files: whole } : undefined;
});

const newEntry = (name: string): DataFile => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  name,
  role: "matches",
  answers: [],
});

export function removeFile(id: string): void {
  listed.value.files = listed.value.files.filter((file) => file.id !== id);
  if (listed.value.files.length === 0) Object.assign(listed.value, { answers: [], aliases: [] });
  contents.delete(id);
  orForget(() => database.del(id, store));
}

/** The very same file, whose answers still hold. */
async function isListed(name: string, bytes: Uint8Array): Promise<boolean> {
  const content = contents.get(listed.value.files.find((file) => file.name === name)?.id ?? "");
  if (content?.size !== bytes.length) return false;
  return new Uint8Array(await content.arrayBuffer()).every((byte, at) => byte === bytes[at]);
}

/**
 * A file of the same name is a newer copy and takes the old one's place, and these names are
 * returned. The sample makes way for any.
 */
export async function addFiles(files: readonly File[]): Promise<string[]> {
  const added: DataFile[] = [];
  for (const file of files) {
    // A copy, since a browser can no longer read a chosen file once it has been saved again.
    const bytes = await file.arrayBuffer();
    if (await isListed(file.name, new Uint8Array(bytes))) continue;
    const entry = newEntry(file.name);
    await orForget(() => database.set(entry.id, bytes, store));
    contents.set(entry.id, new Blob([bytes]));
    added.push(entry);
  }
  for (const { id, bundled } of listed.value.files) if (bundled) removeFile(id);
  const replaced = listed.value.files.filter(({ name }) =>
    added.some((file) => file.name === name),
  );
  for (const { name, role } of replaced) added.find((file) => file.name === name)!.role = role;
  // In this order the list is never empty, which would forget the accepted names.
  listed.value.files.push(...added);
  for (const { id } of replaced) removeFile(id);
  return replaced.map(({ name }) => name);
}

export function addSample(): void {
  listed.value.files.push({
    ...newEntry("Sample: Wyscout's penalties, 2016 to 2018"),
    bundled: "wyscout",
  });
}

export async function clearWork(): Promise<void> {
  forgetAll();
  contents.clear();
  await orForget(() => database.clear(store));
}
