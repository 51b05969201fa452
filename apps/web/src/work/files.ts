// Adding, replacing and removing files, and the work as a file of its own.
import { messageOf } from "@spotkick/core";
import type { Side } from "@spotkick/shootout";
import { ref, shallowReactive } from "vue";
import { addContent, contents, keep } from "./contents.ts";
import { download, useJob } from "./jobs.ts";
import type { DataFile } from "./schema.ts";
import { change, changeWithNotice, notice, snapshot, work } from "./work.ts";

const WORK_ENDING = ".spotkick";

interface NewFile {
  id: string;
  name: string;
  size: number;
}

/** New files that have the same name as a listed file. The user is asked whether each replaces the listed file. */
export const sameNameFiles = shallowReactive<NewFile[]>([]);
export const problem = ref("");

export const recognising = useJob("recognise");
export const opening = useJob("openWork");
export const saving = useJob("saveWork");

const listedAs = (name: string) => work.data.files.find((file) => file.name === name);

/** "export.csv", or else "export (2).csv" and so on. */
function unusedName(name: string): string {
  let unused = name;
  for (let copy = 2; listedAs(unused); copy++) unused = name.replace(/(\.\w+)?$/, ` (${copy})$1`);
  return unused;
}

async function isSame(a: Blob, b: Blob | undefined): Promise<boolean> {
  if (a.size !== b?.size) return false;
  const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
  const [first, second] = await Promise.all([bytesOf(a), bytesOf(b)]);
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

/** Copies a chosen file into memory, because the browser loses access to it when it changes on disk. */
async function copyOf(file: File): Promise<NewFile | []> {
  try {
    return {
      id: addContent(new Blob([await file.arrayBuffer()])),
      name: file.name,
      size: file.size,
    };
  } catch (error) {
    problem.value = `${file.name} could not be opened. If it is a folder, choose the files in it. (${messageOf(error)})`;
    return [];
  }
}

export function listFile(file: Omit<DataFile, "bundled">): void {
  // The user's own kicks replace the example.
  if (file.role === "matches") work.data.files = work.data.files.filter(({ bundled }) => !bundled);
  // An answer about overlap was given without this file in mind.
  work.data.answers = work.data.answers.filter(({ option }) => option !== "combine");
  work.data.files.push({ ...file, name: unusedName(file.name) });
}

/** Files whose kind is not known yet. A second drop cancels the first drop's job, so the new job takes all of them. */
const unrecognised: NewFile[] = [];

export async function addNewFiles(added: NewFile[]): Promise<void> {
  unrecognised.push(...added);
  const kinds = await recognising.run([...unrecognised]);
  const arrivals = unrecognised.splice(0);
  if (!kinds) return;
  await Promise.all(arrivals.map(({ id }) => keep(id)));
  const files = arrivals.map(({ id, name }, at) => ({ id, name, answers: [], role: kinds[at]! }));
  for (const { role, ...file } of files) if (role === "squad") work.lists.push(file);
  change(`Added ${files.length > 1 ? `${files.length} files` : files[0]!.name}`, () => {
    for (const { role, ...file } of files) if (role !== "squad") listFile({ ...file, role });
  });
}

async function openWork({ id, name }: NewFile): Promise<void> {
  const opened = await opening.run({ id, name });
  if (!opened) return;
  for (const [id, bytes] of opened.contents) contents.set(id, new Blob([bytes]));
  await Promise.all(opened.contents.map(([id]) => keep(id)));
  changeWithNotice(`Opened ${name}`, () => Object.assign(work, opened.work));
}

export async function addFiles(files: readonly File[]): Promise<void> {
  problem.value = "";
  opening.clear();
  const arrivals = (await Promise.all(files.map(copyOf))).flat();
  const savedWork = arrivals.find(({ name }) => name.includes(WORK_ENDING));
  if (savedWork) await openWork(savedWork);
  const added: NewFile[] = [];
  for (const arrival of arrivals.filter((each) => each !== savedWork)) {
    const listed = listedAs(arrival.name);
    if (!listed) added.push(arrival);
    else if (!(await isSame(contents.get(arrival.id)!, contents.get(listed.id))))
      sameNameFiles.push(arrival);
    else notice.value = { text: `${arrival.name} is here already, and has not changed.` };
  }
  if (added.length > 0) await addNewFiles(added);
}

export async function addSquadFile(side: Side, file: File): Promise<void> {
  for (const { id, name } of [await copyOf(file)].flat()) {
    await keep(id);
    work.lists.push({ id, name, answers: [], side });
  }
}

/** Puts a newer version in a listed file's place. Its role and answers stay. */
export async function replaceFile(name: string, newer: NewFile | File): Promise<void> {
  for (const arrival of [newer instanceof File ? await copyOf(newer) : newer].flat()) {
    const { id } = arrival;
    await keep(id);
    const renamed = arrival.name === name ? name : unusedName(arrival.name);
    changeWithNotice(`Replaced ${name} with its newer version`, () =>
      Object.assign(listedAs(name) ?? {}, { id, name: renamed }),
    );
  }
}

export function removeFile({ id, name }: DataFile): void {
  changeWithNotice(`Removed ${name}`, () => {
    work.data.files = work.data.files.filter((file) => file.id !== id);
    if (work.data.files.length === 0) Object.assign(work.data, { answers: [], aliases: [] });
  });
}

export function addExample(): void {
  const name = "Example: Wyscout's penalties, 2016 to 2018";
  change("Added the example", () =>
    work.data.files.push({ id: "example", name, role: "matches", answers: [], bundled: "wyscout" }),
  );
}

export async function saveWork(): Promise<void> {
  const file = await saving.run(snapshot(work));
  download(`penalties ${new Date().toISOString().slice(0, 10)}${WORK_ENDING}`, file);
}
