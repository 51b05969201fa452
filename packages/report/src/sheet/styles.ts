/** The sections are the headlines, the orders, the bench and toss, and the caveats. */
export const SHEET_STYLES = `
h1 { font-size: 1.6rem; }
header p { max-width: none; margin: 0.3rem 0 0; font-size: 0.9rem; }
h3 { margin: 1.2rem 0 0.2rem; }
figure { margin: 0; }
ul { max-width: none; padding-left: 1.1rem; }
th, td { padding: 0.3rem 0.35rem; }
th { font-size: 0.8rem; line-height: 1.2; }
.stats { margin: 1rem 0 0; }
.stats div { min-width: 0; }
.stats dd:not(.detail) { font-size: 1.35rem; line-height: 1.3; }
.stats div:first-child { box-shadow: inset 4px 0 var(--accent); }
.beside { grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); }
.beside p, #section-4 ul { color: var(--muted); font-size: 0.85rem; }
#section-2 .beside > :first-child tbody tr:nth-child(-n + 5) { background: var(--tint); }
#section-2 .beside > :first-child tr:nth-child(-n + 5) td:nth-child(-n + 2) { font-weight: 650; }
#section-2 tbody tr:nth-child(5) td { border-bottom: 1.5px solid var(--ink); }
@media screen and (max-width: 30rem) {
  table { font-size: 0.82rem; }
  th { font-size: 0.68rem; }
  th, td { padding: 0.35rem 0.2rem; }
  h1 { font-size: 1.25rem; }
  .stats { gap: 0.5rem; }
  .stats div { flex-basis: 100%; padding: 0.5rem 0.9rem; }
}
@page { size: A4; margin: 12mm; }
@media print {
  html { font-size: 9.5pt; print-color-adjust: exact; }
  body { line-height: 1.35; }
  h1 { font-size: 1.4rem; }
  ul { margin: 0.6rem 0 0; font-size: 0.92rem; }
  li + li { margin-top: 0.2rem; }
  table { font-size: 0.88rem; }
  th { font-size: 0.72rem; }
  th, td { padding: 0.25rem 0.3rem; }
  /* A row is one line, so that the longest names cannot push the plan onto a second page. */
  h3, td, .stats dd:not(.detail) { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  td:not(.number) { width: 50%; max-width: 0; }
  #section-2 td:not(.number) { width: 100%; }
  .beside { grid-template-columns: 1.2fr 1fr; gap: 0 1.3rem; }
  .beside p { margin: 0.4rem 0 0; }
  .stats div { padding: 0.6rem 0.8rem; }
  .stats div:nth-child(2) { flex-grow: 4; }
}
`;
