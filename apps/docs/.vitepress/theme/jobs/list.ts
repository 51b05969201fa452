// A squad file, or what was pasted: a table with a header, or a name on each line.
import type { Setting, SquadMember } from "@spotkick/core";
import { lineUpRows, readSquad } from "@spotkick/data";
import { completeSquad } from "@spotkick/shootout";
import { failureOf } from "./failure.ts";
import { type Input, previewOf, readFiles, sourceOf } from "./read.ts";

interface List {
  name: string;
  content: Blob;
  answers: Setting[];
  isPasted?: boolean;
}

async function membersOf(list: List): Promise<SquadMember[]> {
  try {
    return (await readSquad(sourceOf(list))).squad;
  } catch (error) {
    const { questions } = failureOf(error);
    const lacksHeader =
      questions?.some(({ option, key }) => option === "noHeader" || key === "player") ?? true;
    const rows = list.isPasted && lacksHeader && lineUpRows(await list.content.text());
    if (!rows) throw error;
    return (await readSquad({ name: list.name, text: JSON.stringify(rows) })).squad;
  }
}

export async function readList({ input, list }: { input: Input; list: List }) {
  const { data } = await readFiles(input);
  try {
    return { squad: completeSquad(data, await membersOf(list)) };
  } catch (error) {
    return { failure: failureOf(error), previews: await previewOf(list) };
  }
}
