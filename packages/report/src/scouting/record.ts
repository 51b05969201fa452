// A player's kicks, one to a row.
import type { PlacedKick } from "@spotkick/scouting";
import type { Blocks } from "../page/blocks.ts";
import { isLink } from "../table/formats.ts";
import { type Column, cellOf, formatCount, type Table, tabulate } from "../table/table.ts";

/** Only this many kicks are shown. The rest are folded away, and are not printed. */
const SHOWN = 10;

/** A player's kicks. A column that is blank throughout is left out. */
function recordTable(record: readonly PlacedKick[], role: "taker" | "keeper"): Table {
  const columns: Column<PlacedKick>[] = [
    { key: "date", label: "Date", value: ({ date, season }) => date ?? season?.toString() },
    ...(role === "taker"
      ? [
          { key: "opponent", label: "Against" },
          { key: "keeper", label: "Keeper" },
        ]
      : [
          { key: "team", label: "Against" },
          { key: "taker", label: "Taker" },
        ]),
    { key: "shootout", label: "Shootout", value: ({ shootout }) => (shootout ? "yes" : null) },
    { key: "foot", label: "Foot" },
    { key: "side", label: "Side" },
    { key: "height", label: "Height" },
    { key: "dive", label: "Dive" },
    {
      key: "outcome",
      label: "Outcome",
      value: ({ outcome }) => (outcome === "failed" ? "no goal" : outcome),
    },
    {
      key: "video",
      label: "Video",
      text: ({ video }) => (isLink(video) ? "Watch" : (video ?? "")),
      link: ({ video }) => video,
    },
  ];
  return tabulate(
    record,
    columns.filter((column) => record.some((kick) => cellOf(column, kick))),
  );
}

export function recordBlocks(record: readonly PlacedKick[], role: "taker" | "keeper"): Blocks {
  return [false, true].flatMap((training) => {
    const kicks = record.filter((kick) => kick.training === training);
    if (kicks.length === 0) return [];
    const goals = kicks.filter(({ outcome }) => outcome === "goal").length;
    const order = kicks.some(({ season }) => season !== null) ? ", the latest first" : "";
    const caption = `${training ? "In training" : "In matches"}: ${formatCount(goals, "goal")} from ${formatCount(kicks.length, "kick")}${order}`;
    const rest = kicks.slice(SHOWN);
    return [
      { ...recordTable(kicks.slice(0, SHOWN), role), caption },
      rest.length > 0 && {
        folded: formatCount(rest.length, "more kick"),
        blocks: [recordTable(rest, role)],
      },
    ];
  });
}
