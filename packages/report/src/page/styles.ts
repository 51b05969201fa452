/** Light by default and in print, dark where the reader's screen is. */
export const STYLES = `
:root { --paper: #fff; --ink: #1c2530; --muted: #5b6673; --rule: #dde2e8; --tint: #f3f6f9; --accent: #0d7a5d; }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --paper: #16191d; --ink: #e3e7ec; --muted: #9ba6b2; --rule: #333a43; --tint: #1f242a; --accent: #4cc9a4; }
}
* { box-sizing: border-box; }
body { max-width: 60rem; margin: 0 auto; padding: 2.5rem 1.25rem; background: var(--paper); color: var(--ink); font: 1rem/1.55 system-ui, Helvetica, Arial, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2; letter-spacing: -0.01em; }
h2 { margin: 2.5rem 0 0.75rem; padding-bottom: 0.35rem; border-bottom: 1px solid var(--rule); font-size: 1.3rem; line-height: 1.3; }
h3 { margin: 1.75rem 0 0.5rem; font-size: 1.05rem; }
h2, h3, figcaption { break-after: avoid; }
p, ul { max-width: 47.5rem; margin: 0.75rem 0; }
li + li { margin-top: 0.3rem; }
a, summary { color: var(--accent); cursor: pointer; }
header p, footer, dt, .detail { color: var(--muted); }
nav ol { columns: 2 18rem; margin: 1.25rem 0; padding-left: 1.5rem; font-size: 0.95rem; }
footer { margin-top: 2.5rem; padding-top: 0.75rem; border-top: 1px solid var(--rule); font-size: 0.85rem; }
.note { padding: 0.65rem 1rem; border-left: 3px solid var(--accent); background: var(--tint); }
.stats { display: flex; flex-wrap: wrap; gap: 0.75rem; margin: 1.25rem 0; }
.stats div { flex: 1 1 10rem; padding: 0.75rem 1rem; border-radius: 6px; background: var(--tint); }
.stats dt, .stats .detail { font-size: 0.85rem; font-weight: 400; }
.stats dd { margin: 0; font-size: 1.6rem; font-weight: 650; }
.beside { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); gap: 0 2rem; }
.beside > div { min-width: 0; }
figure { margin: 1.25rem 0; overflow-x: auto; break-inside: avoid; }
figcaption { margin-bottom: 0.4rem; font-size: 0.9rem; font-weight: 600; }
table { border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
.beside table { width: 100%; }
th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid var(--rule); text-align: left; }
th { border-bottom-color: var(--muted); color: var(--muted); font-weight: 600; vertical-align: bottom; }
.number { text-align: right; }
td.number { white-space: nowrap; }
.spotkick-plot { display: block; max-width: 100%; height: auto; border: 1px solid var(--rule); border-radius: 6px; color: var(--ink); }
.spotkick-plot .paper { fill: var(--paper); }
@media screen and (max-width: 40rem) {
  body { padding: 1.5rem 1rem; }
  h1 { font-size: 1.5rem; }
  section > .plot svg { min-width: 36rem; }
}
@media print {
  html { font-size: 10pt; }
  body { max-width: none; padding: 0; }
  nav { display: none; }
}
`;
