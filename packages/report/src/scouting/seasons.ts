// A player's record by season, as a table and as bars. Kicks in play and in shootouts are kept
// apart.
import type { KickCounts, Season } from "@spotkick/scouting";
import { max, range } from "d3-array";
import { COLORS } from "../figure/figure.ts";
import { element } from "../figure/xml.ts";
import { type Column, type Table, tabulate } from "../table/table.ts";
import { CENTRED, label, svgImage } from "./drawing.ts";

const SETTINGS = { inPlay: "In play", inShootouts: "In shootouts" };
type Setting = keyof typeof SETTINGS;

const settingsIn = (seasons: readonly Season[]) =>
  (["inPlay", "inShootouts"] as const).filter((setting) =>
    seasons.some((each) => each[setting].taken > 0),
  );

export function seasonsTable(seasons: readonly Season[], inGoal = false): Table {
  const columns = settingsIn(seasons).flatMap((setting): (Column<Season> | false)[] => {
    const count = (key: keyof KickCounts, title: string): Column<Season> => ({
      key: `${setting}.${key}`,
      label: title,
      value: (season) => (season[setting].taken > 0 ? season[setting][key] : null),
    });
    const isExplained = seasons.some((each) => each[setting].saved! + each[setting].missed! > 0);
    return [
      {
        ...count("scored", `${inGoal ? "Conceded" : "Scored"} ${SETTINGS[setting].toLowerCase()}`),
        text: ({ [setting]: { scored, taken } }) => (taken > 0 ? `${scored}/${taken}` : ""),
      },
      isExplained && count("saved", "Saved"),
      isExplained && count("missed", "Missed"),
    ];
  });
  const season: Column<Season> = {
    key: "season",
    label: "Season",
    value: ({ season }) => String(season ?? "No date"),
  };
  return tabulate(seasons, [season, ...columns]);
}

const PARTS = [
  { name: "Goal", color: COLORS.blue, count: ({ scored }: KickCounts) => scored },
  { name: "Saved", color: COLORS.red, count: ({ saved }: KickCounts) => saved ?? 0 },
  { name: "Missed", color: COLORS.gold, count: ({ missed }: KickCounts) => missed ?? 0 },
  {
    name: "No goal",
    color: COLORS.grey,
    count: ({ taken, scored, saved }: KickCounts) => (saved === null ? taken - scored : 0),
  },
];

const WIDTH = 640;
const TALLEST_BAR = 90;
const TALLEST_KICK = 16;
const WIDEST_STEP = 64;
const MOST_YEARS_NAMED = 14;

/**
 * Draws a bar for each season, as tall as its number of kicks. Returns "" if no kick has a season.
 */
export function seasonsSvg(all: readonly Season[]): string {
  const seasons = all.filter(({ season }) => season !== null);
  if (seasons.length === 0) return "";
  const years = range(seasons[0]!.season!, seasons.at(-1)!.season! + 1);
  const step = Math.min(WIDEST_STEP, WIDTH / years.length);
  const xOf = (year: number) => (year - years[0]! + 0.5) * step;
  const settings = settingsIn(seasons);
  const mostIn = (setting: Setting) => max(seasons, (each) => each[setting].taken)!;
  const unit = Math.min(TALLEST_KICK, TALLEST_BAR / max(settings, mostIn)!);

  function bar(season: Season, setting: Setting, ground: number): string {
    const counts = season[setting];
    const x = xOf(season.season!);
    let top = ground;
    const parts = PARTS.filter(({ count }) => count(counts) > 0).map(({ count, color }) => {
      const height = unit * count(counts);
      top -= height;
      return element("rect", {
        x: x - 0.35 * step,
        y: top,
        width: 0.7 * step,
        height,
        fill: color,
      });
    });
    const record = counts.taken > 0 ? `${counts.scored}/${counts.taken}` : "";
    return parts.join("") + label(record, x, top - 4, Math.min(12, step / 3), CENTRED);
  }

  let ground = 0;
  const panels = settings.map((setting) => {
    const heading = label(SETTINGS[setting], 0, ground + 18, 14, { "font-weight": 700 });
    ground += 42 + unit * mostIn(setting);
    const axis = element("path", {
      d: `M0 ${ground}H${years.length * step}`,
      stroke: "currentColor",
      "stroke-opacity": 0.5,
    });
    return heading + seasons.map((season) => bar(season, setting, ground)).join("") + axis;
  });
  const named = years.filter((_, at) => at % Math.ceil(years.length / MOST_YEARS_NAMED) === 0);
  const legend = PARTS.filter(({ count }) =>
    seasons.some((season) => settings.some((setting) => count(season[setting]) > 0)),
  ).map(({ name, color }, at) => {
    const x = 130 + 78 * at;
    return (
      element("rect", { x, y: 8, width: 11, height: 11, fill: color }) + label(name, x + 16, 18, 13)
    );
  });
  return svgImage("seasons", [WIDTH, ground + 22], "Goals, saves and misses in each season.", [
    ...legend,
    ...panels,
    ...named.map((year) => label(String(year), xOf(year), ground + 16, 12, CENTRED)),
  ]);
}
