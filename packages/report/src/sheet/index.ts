export { whoStarts } from "./advice.ts";
export { basisOf } from "./basis.ts";
export { FITTED, fitPressure, remarksOnShootouts } from "./pressure.ts";
export { planSections } from "./sections.ts";
export { matchSheet, type SheetSettings } from "./sheet.ts";
export { orderTable, substitutionTable, tossTable } from "./tables.ts";
export { planAnswer, planDetails } from "./terminal.ts";
