/** For a thumb and a glance: the goal and miss buttons never move, and nothing needs scrolling. */
export const LIVE_STYLES = `
#live, #tabs { --goal: #0d7a5d; --miss: #b93148; }
#live[hidden], body:has(#live:not([hidden])) > :is(header, main) { display: none; }
@media screen { body { padding-top: 0.6rem; } }
@media print {
  #live, #tabs { display: none !important; }
  body > :is(header, main) { display: block !important; }
}
button, select { min-height: 2.75rem; border: 1px solid var(--rule); border-radius: 10px; background: var(--paper); color: inherit; font: inherit; touch-action: manipulation; }
button { padding: 0 0.5rem; cursor: pointer; }
button:disabled { opacity: 0.4; cursor: default; }
select { width: 100%; padding: 0 0.6rem; font-weight: 650; }
#tabs { display: grid; grid-template-columns: 1fr 1fr; max-width: 28rem; margin: 0 auto 0.7rem; padding: 3px; border-radius: 12px; background: var(--tint); }
#tabs button { min-height: 2.4rem; border: 0; background: none; color: var(--muted); font-weight: 600; }
#tabs [aria-pressed="true"] { background: var(--paper); color: var(--ink); box-shadow: 0 1px 3px #0003; }
#live { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6rem; max-width: 28rem; margin: 0 auto; line-height: 1.25; font-variant-numeric: tabular-nums; }
#live h2, #live p { margin: 0; padding: 0; border: 0; }
#live small { color: var(--muted); font-size: 0.85rem; }
#live label { display: grid; gap: 0.25rem; }
.row { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 0.6rem; }
.choice { min-height: 4.5rem; background: var(--tint); font-size: 1.2rem; font-weight: 650; }
.board { display: grid; grid-template-columns: minmax(0, 1fr) auto 2rem; align-items: center; gap: 0.2rem 0.6rem; }
.board b { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.board strong { font-size: 1.5rem; text-align: right; }
.marks { display: flex; gap: 4px; }
.marks i { width: 1.3rem; height: 1.3rem; border: 2px solid var(--rule); border-radius: 50%; color: #fff; font: 700 0.75rem/1.05rem sans-serif; text-align: center; }
.marks .goal { border-color: var(--goal); background: var(--goal); }
.marks .miss { border-color: var(--miss); background: var(--miss); }
.marks .up { border-color: var(--ink); }
.odds { display: flex; align-items: center; gap: 0.9rem; padding: 0.4rem 0.9rem; border-radius: 10px; background: var(--tint); }
.odds data { font-size: 3rem; font-weight: 750; letter-spacing: -0.02em; }
.odds span, .tap { display: grid; align-content: center; }
.chart { width: 100%; height: auto; max-height: 20vh; fill: var(--muted); font-size: 11px; }
.chart line { stroke: var(--rule); }
.chart polyline { fill: none; stroke: var(--ink); stroke-width: 2; stroke-linejoin: round; }
.chart .branch { stroke: var(--muted); stroke-dasharray: 3 3; }
.chart .goal { fill: var(--goal); stroke: var(--goal); }
.chart .miss { fill: var(--miss); stroke: var(--miss); }
.chart .them { fill: var(--paper); stroke-width: 2; }
.turn { overflow: hidden; font-size: 0.92rem; white-space: nowrap; }
.stake { color: var(--miss); font-weight: 700; }
@media (prefers-color-scheme: dark) { .stake { color: #ff8fa0; } }
.tap { min-height: clamp(4.5rem, 13vh, 7rem); border: 0; color: #fff; }
.tap b { font-size: 1.6rem; }
.tap.goal { background: var(--goal); }
.tap.miss { background: var(--miss); }
.tap:active { filter: brightness(0.85); }
#live .result { display: grid; place-items: center; min-height: calc(4.75rem + clamp(4.5rem, 13vh, 7rem)); font-size: 1.6rem; font-weight: 750; text-align: center; }
`;
