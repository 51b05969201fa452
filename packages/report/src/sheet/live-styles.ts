/**
 * The CSS of live mode. On a phone, the Goal and Miss buttons stay in one place and need no
 * scrolling.
 */
export const LIVE_STYLES = `
#live, #tabs { --goal: #0d7a5d; --miss: #b93148; }
@media screen {
  body { padding-top: 0.6rem; }
  #live[hidden], [data-tab="Live"] > :is(header, main, #changed, #tossed), [data-tab="Plan"] #section-5 { display: none; }
  [data-tab="Card"] :is(header, #tossed, #section-1, #section-2, #section-3, #section-4) { display: none; }
  [data-tab="Card"] #section-5 h2 { margin-top: 0.75rem; }
}
#changed:empty, main.outdated > :is(#section-1, #section-2, #section-3, #section-4) { display: none; }
main.tossed > :is(#section-1, #section-3) { display: none; }
#changed, #tossed { margin: 0.5rem 0 0; padding: 0.3rem 0.7rem; font-size: 0.85rem; line-height: 1.3; }
@media print { #live, #tabs { display: none !important; } }
button, select, input { min-height: 2.75rem; border: 1px solid var(--rule); border-radius: 10px; background: var(--paper); color: inherit; font: inherit; touch-action: manipulation; }
button { padding: 0 0.5rem; cursor: pointer; }
button:disabled { opacity: 0.4; cursor: default; }
select, input { width: 100%; min-width: 0; padding: 0 0.6rem; font-weight: 650; text-overflow: ellipsis; }
#tabs { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; width: 100%; max-width: 28rem; margin: 0 auto 0.5rem; padding: 3px; border-radius: 12px; background: var(--tint); }
#tabs button { min-height: 2.2rem; border: 0; background: none; color: var(--muted); font-weight: 600; }
#tabs [aria-pressed="true"] { background: var(--paper); color: var(--ink); box-shadow: 0 1px 3px #0003; }
#live { display: grid; order: 0; grid-template-columns: minmax(0, 1fr); gap: 0.5rem; width: 100%; max-width: 28rem; margin: 0 auto; line-height: 1.25; font-variant-numeric: tabular-nums; }
#live :is(h2, h3, p) { margin: 0; }
#live h2 { padding: 0; border: 0; font-size: 1.15rem; }
#live small { color: var(--muted); font-size: 0.85rem; }
#live label { display: grid; gap: 0.25rem; }
#live .note { font-size: 0.85rem; }
.row { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 0.5rem; }
.row.small button { padding: 0 0.2rem; font-size: 0.9rem; }
.choice { min-height: 3.4rem; background: var(--tint); font-weight: 650; overflow-wrap: anywhere; }
.row .choice { min-height: 4rem; padding: 0.2rem; font-size: min(0.85rem, 3.6vw); }
.choice[aria-pressed="true"], .confirm { border: 2px solid var(--accent); font-weight: 650; }
.choice small { display: block; font-weight: 400; }
.board > div { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-content: space-between; gap: 0.2rem 0.3rem; }
.board > div + div { padding-left: 0.5rem; border-left: 1px solid var(--rule); }
.board b { grid-column: 1 / -1; font-size: min(0.85rem, 3.6vw); line-height: 1.15; }
.board strong { font-size: 1.6rem; line-height: 1; }
.marks { display: flex; align-self: center; gap: 2px; }
.marks i { flex: none; width: 1.2rem; height: 1.2rem; border: 2px solid var(--rule); border-radius: 50%; color: #fff; font: 700 0.7rem/0.95rem sans-serif; text-align: center; }
.marks .scored { border-color: var(--goal); background: var(--goal); }
.marks .missed { border-color: var(--miss); background: var(--miss); }
.marks .up { border-color: var(--ink); }
.odds { display: flex; align-items: center; gap: 0.9rem; padding: 0.1rem 0.9rem; border-radius: 10px; background: var(--tint); }
.odds data { font-size: 2.4rem; font-weight: 750; letter-spacing: -0.02em; }
.odds span, .tap { display: grid; align-content: center; }
#last, #up { display: grid; grid-template-columns: minmax(0, 1fr) 5rem; align-items: center; gap: 0.5rem; font-size: 0.9rem; }
#up b { font-size: 1.1rem; line-height: 1.15; }
.chart { width: 100%; height: auto; fill: var(--muted); font-size: 11px; }
.chart line { stroke: var(--rule); }
.chart polyline { fill: none; stroke: var(--ink); stroke-width: 2; stroke-linejoin: round; }
.chart .branch { stroke: var(--muted); stroke-dasharray: 3 3; }
.chart .scored { fill: var(--goal); stroke: var(--goal); }
.chart .missed { fill: var(--miss); stroke: var(--miss); }
.chart .them { fill: var(--paper); stroke-width: 2; }
.turn { font-size: 0.9rem; white-space: nowrap; }
.stake, .line-up .missed { color: var(--miss); font-weight: 700; }
.line-up .scored { color: var(--accent); font-weight: 700; }
@media (prefers-color-scheme: dark) { .stake, .line-up .missed { color: #ff8fa0; } }
.tap { min-height: clamp(4.2rem, 13vh, 7rem); border: 0; color: #fff; }
.tap span { font-size: 0.9rem; }
.tap b { font-size: 1.6rem; }
.tap.good { background: var(--goal); }
.tap.bad { background: var(--miss); }
.tap:is(:active, [aria-disabled]) { filter: brightness(0.8); }
#live .result { display: grid; place-items: center; min-height: calc(4.6rem + clamp(4.2rem, 13vh, 7rem)); font-size: 1.6rem; font-weight: 750; text-align: center; }
.line-up { font-size: 0.85rem; overflow-wrap: anywhere; }
#live .line-up h3 { font-size: min(0.85rem, 3.6vw); }
.line-up ol { margin: 0.3rem 0; padding-left: 1.6rem; }
.line-up .kicked { color: var(--muted); }
#live .line-up p { margin-top: 0.3rem; color: var(--muted); }
`;
