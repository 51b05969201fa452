export const LIBRARY_NAMES = [
  "@spotkick/core",
  "@spotkick/core/math",
  "@spotkick/core/testing",
  "@spotkick/data",
  "@spotkick/eval",
  "@spotkick/models-crossed",
  "@spotkick/models-eb",
  "@spotkick/models-hb",
  "@spotkick/models-outcomes",
  "@spotkick/report",
  "@spotkick/report/table",
  "@spotkick/models-formula",
  "@spotkick/notation",
  "@spotkick/scouting",
  "@spotkick/report/scouting",
  "@spotkick/shootout",
  "linkedom",
] as const;

export type LibraryName = (typeof LIBRARY_NAMES)[number];

/** An import statement up to its specifier, and the specifier. */
export const IMPORT = /^(\s*import\s[^"']*)["']([^"']+)["']/gm;

export const importsOf = (source: string) => [...source.matchAll(IMPORT)].map((match) => match[2]!);

export const isLibrary = (name: string): name is LibraryName =>
  LIBRARY_NAMES.includes(name as LibraryName);

export function runsInBrowser(source: string): boolean {
  return source.includes("console.") && importsOf(source).every(isLibrary);
}
