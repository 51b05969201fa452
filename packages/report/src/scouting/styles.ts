/** For a page that holds the card or a player's goal. */
export const SCOUTING_STYLES = `
.goal { display: block; width: 100%; max-width: 42rem; }
.keeper-card { display: block; max-width: 100%; print-color-adjust: exact; }
.drawing:has(.keeper-card) { display: inline-block; margin: 3mm 5mm 0 0; max-width: 100%; overflow: visible; vertical-align: top; }
@media screen { .drawing .keeper-card { height: auto; } }
@media print {
  section:has(.goal, .drawing .keeper-card) { break-before: page; }
  section:first-child:has(.goal) { break-before: auto; }
  section:has(.goal) h2 { margin-top: 0.75rem; }
  section:has(.goal) .table { break-inside: auto; }
  section:has(.goal) :is(th, td) { padding-block: 0.15rem; }
}
`;
