/** The CSS that a page needs to show the keeper's card or a player's drawings. */
export const SCOUTING_STYLES = `
.goal, .goal-map, .seasons { display: block; width: 100%; max-width: 42rem; }
.keeper-card { display: block; max-width: 100%; print-color-adjust: exact; }
.drawing:has(.keeper-card) { display: inline-block; margin: 3mm 5mm 0 0; max-width: 100%; overflow: visible; vertical-align: top; }
@media screen { .drawing .keeper-card { height: auto; } }
@media print {
  section:has(.drawing .keeper-card) { break-before: page; columns: 2; column-gap: 6mm; }
  section:has(.drawing .keeper-card) h2 { margin-top: 0; column-span: all; }
}
`;
