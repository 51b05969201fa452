/** Thrown by the reader of one cell. The frame adds the file, the line and the cell itself. */
export class CellProblem extends Error {}
