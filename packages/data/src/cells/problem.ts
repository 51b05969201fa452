/** Thrown by the reader of one cell. The frame adds the file, the line and the cell itself. */
export class CellProblem extends Error {}

export function isReadable(text: string, read: (text: string) => unknown): boolean {
  try {
    read(text);
    return true;
  } catch (problem) {
    if (problem instanceof CellProblem) return false;
    throw problem;
  }
}
