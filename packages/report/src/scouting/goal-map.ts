// The goal as the taker sees it, with the chance that a kick on target goes in at each part.
import { type GoalMap, HEIGHTS, SIDES } from "@spotkick/scouting";
import { COLORS } from "../figure/figure.ts";
import { element } from "../figure/xml.ts";
import { formatPercent } from "../table/table.ts";
import { CENTRED, label, sideLabel, svgImage } from "./drawing.ts";

const GOAL = { x: 12, y: 12, width: 600, height: 200 };

export function goalMapSvg(map: GoalMap): string {
  // Some sources know only low and high.
  const heights = HEIGHTS.filter((height) => SIDES.some((side) => map[side][height].kicks > 0));
  const [width, height] = [GOAL.width / SIDES.length, GOAL.height / heights.length];
  const ground = GOAL.y + GOAL.height;
  const zones = SIDES.flatMap((side, column) => {
    const x = GOAL.x + column * width;
    const cells = heights.map((level, row) => {
      const { mean, kicks, goals } = map[side][level];
      const y = ground - (row + 1) * height;
      const shade = Math.min(0.7, Math.max(0.03, 1.5 * (mean - 0.55)));
      return [
        element("rect", {
          x: x + 1,
          y: y + 1,
          width: width - 2,
          height: height - 2,
          fill: COLORS.blue,
          "fill-opacity": shade,
        }),
        label(formatPercent(mean), x + width / 2, y + height / 2 + 2, 24, {
          ...CENTRED,
          "font-weight": 700,
        }),
        label(
          kicks > 0 ? `${goals} of ${kicks}` : "no kicks",
          x + width / 2,
          y + height / 2 + 20,
          13,
          CENTRED,
        ),
      ].join("");
    });
    return [...cells, label(sideLabel(side), x + width / 2, ground + 20, 14, CENTRED)];
  });
  const frame = `M${GOAL.x} ${ground}V${GOAL.y}h${GOAL.width}V${ground}`;
  const description = "The chance that a kick on target goes in, for each part of the goal.";
  return svgImage("goal-map", [2 * GOAL.x + GOAL.width, ground + 28], description, [
    ...zones,
    element("path", { d: frame, fill: "none", stroke: "currentColor", "stroke-width": 4 }),
  ]);
}
