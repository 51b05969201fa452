// Drawn by hand: Observable Plot would make the sheet several times as large, and a tap slower.
import type { LiveState } from "@spotkick/shootout";
import { percent } from "../src/sheet/numbers.ts";
import { svg } from "./dom.ts";

const WIDTH = 350;
const HEIGHT = 130;
const LEFT = 40;
const INSET = 8;

/**
 * Plots our chance after each kick so far, and after a goal or a miss on the next. Their kicks are
 * drawn as rings.
 */
export function chart(wins: readonly number[], { kicks, next }: LiveState): SVGElement {
  const span = Math.max(10, kicks.length + (next ? 1 : 0));
  const x = (kick: number) => LEFT + ((WIDTH - LEFT - INSET) * kick) / span;
  const y = (win: number) => HEIGHT - INSET - (HEIGHT - 2 * INSET) * win;
  const grid = [0, 0.5, 1].flatMap((win) => [
    svg("line", { x1: LEFT, x2: WIDTH - INSET, y1: y(win), y2: y(win) }),
    svg("text", { x: LEFT - 6, y: y(win) + 4, "text-anchor": "end" }, percent(win)),
  ]);
  const now = { x1: x(kicks.length), y1: y(wins.at(-1)!), x2: x(kicks.length + 1) };
  const branches = [next?.ifScored, next?.ifMissed].map(
    (win) => typeof win === "number" && svg("line", { class: "branch", ...now, y2: y(win) }),
  );
  const dots = kicks.map(({ side, goal }, kick) =>
    svg("circle", {
      class: `${goal ? "scored" : "missed"} ${side}`,
      cx: x(kick + 1),
      cy: y(wins[kick + 1]!),
      r: 4,
    }),
  );
  const label = `Our chance after each kick: ${wins.map(percent).join(", ")}`;
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...grid,
    ...branches,
    svg("polyline", { points: wins.map((win, kick) => `${x(kick)},${y(win)}`).join(" ") }),
    ...dots,
  );
}
