export { adviceOn, caveatsOn, whoStarts } from "./advice.ts";
export { CHANGES } from "./sections.ts";
export { matchSheet, type SheetSettings } from "./sheet.ts";
export { orderTable, substitutionTable, tossTable } from "./tables.ts";
