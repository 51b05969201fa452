/**
 * The CSS of the match sheet. Sections 1 to 5 are the headlines, the orders, the changes, the notes
 * and the card.
 */
export const SHEET_STYLES = `
h1 { font-size: 1.6rem; }
header p { max-width: none; margin: 0.3rem 0 0; font-size: 0.9rem; }
h3 { margin: 1.2rem 0 0.2rem; }
figure { margin: 0; }
ul, .note { max-width: none; }
ul { padding-left: 1.1rem; }
th, td { padding: 0.3rem 0.35rem; }
th { font-size: 0.8rem; line-height: 1.2; }
td { line-height: 1.2; }
.stats { margin: 1rem 0 0; }
.stats div { min-width: 0; }
.stats div:nth-child(2):nth-last-child(2) { flex-grow: 4; }
.stats dd:not(.detail) { font-size: 1.35rem; line-height: 1.3; }
.stats div:first-child { box-shadow: inset 4px 0 var(--accent); }
.beside { grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); }
.beside p, #section-3 p, #section-4 { font-size: 0.9rem; }
#section-3 table { width: 100%; }
#section-2 td:last-child, #section-3 td:last-child { white-space: nowrap; }
.number + :not(.number):last-child { padding-left: 0.7rem; }
details { margin-top: 1rem; }
.five { background: var(--tint); }
.five td:nth-child(-n + 2) { font-weight: 650; }
.five:nth-child(5) td { border-bottom: 1.5px solid var(--ink); }
.first td:last-child { color: var(--accent); font-weight: 650; }
.open td:last-child { color: var(--muted); }
.last td:last-child { font-style: italic; }
@media screen and (max-width: 30rem) {
  /* Our chance and our order come first, so that the first five need no scrolling. */
  body { display: flex; flex-direction: column; padding-inline: 0.75rem; }
  header, main, #section-1, #section-1 .stats, #section-2, #section-2 .beside { display: contents; }
  .stats div + div { order: 1; }
  #section-2 .beside > :last-child { order: 2; }
  section, header p { order: 3; }
  table { font-size: 0.82rem; }
  th { font-size: 0.68rem; }
  th, td { padding: 0.35rem 0.2rem; }
  #section-2 td:last-child { white-space: normal; }
  .number + :not(.number):last-child { padding-left: 0.4rem; }
  h1 { font-size: 1rem; }
  h3 { margin-top: 0.7rem; font-size: 0.95rem; line-height: 1.25; }
  .stats div:nth-child(n) { flex: none; margin-top: 0.5rem; padding: 0.4rem 0.8rem; }
  .stats div:first-child { display: flex; flex-wrap: wrap; gap: 0 0.5rem; align-items: baseline; }
  .stats dd:not(.detail) { font-size: 1.15rem; }
  /* A change has two names on one line, and its numbers below. */
  #section-3 tr { display: grid; grid-template-columns: repeat(6, 1fr); }
  #section-3 tr > * { grid-column: span 2; }
  #section-3 tr > :nth-child(-n + 2) { grid-column: span 3; border: 0; }
}
@media screen and (max-width: 22rem) { html { font-size: 92%; } }
@page { size: A4; margin: 10mm 12mm; }
@media print {
  #no-script, details:not([open]) { display: none; }
  html { font-size: 9.5pt; print-color-adjust: exact; }
  body { line-height: 1.3; }
  h1 { font-size: 1.3rem; }
  h3 { margin-top: 0.8rem; }
  p, .stats { margin: 0.5rem 0 0; }
  ul { margin: 0.5rem 0 0; font-size: 0.92rem; }
  li + li { margin-top: 0.15rem; }
  table { font-size: 0.92rem; }
  th { font-size: 0.72rem; }
  th, td { padding: 0.2rem 0.3rem; }
  .beside { grid-template-columns: 5fr 4fr; gap: 0 1.3rem; }
  .beside p { margin: 0.4rem 0 0; }
  .stats div { flex-basis: 13rem; padding: 0.5rem 0.8rem; }
  .stats dd:not(.detail) { font-size: 1.15rem; }
}
`;
