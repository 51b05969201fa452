export { adviceOn, caveatsOn, whoStarts } from "./advice.ts";
export { matchSheet, type SheetSettings } from "./sheet.ts";
export { orderTable, substitutionTable, tossTable } from "./tables.ts";
