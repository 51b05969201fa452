/** A column of kicks from a list of numbers or of labels. */
export const columnOf = (cells) => {
  if (typeof cells[0] === "number") return Float64Array.from(cells);
  const values = [...new Set(cells)];
  return { values, index: Int32Array.from(cells, (cell) => values.indexOf(cell)) };
};
