// One kick, low into a known corner, is followed from each source to the arrow on the keeper's card.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pickKicks } from "@spotkick/core";
import { readDataset } from "@spotkick/data";
import { cardSvgs } from "@spotkick/report/scouting";
import { scoutPlayers, scoutTie } from "@spotkick/scouting";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { REAL_DATA } from "./spotkick.ts";

/** The taker repeats that kick often enough for it to be a call. */
const times = (make) => Array.from({ length: 25 }, (_, kick) => make(kick));
const csv = (header, row) => ({
  name: "kicks.csv",
  text: [header, ...times(() => row)].join("\n"),
});
const json = (value, name = "kicks.json") => ({ name, text: JSON.stringify(value) });
const NAME = "Ada Archer";

// Each is given whether the ball goes to the taker's left. Its figures are the provider's own for 2.7 m from the middle.
const SOURCES = {
  "our words": (left) =>
    csv(
      "taker,outcome,foot,shot_side,shot_height",
      `${NAME},goal,right,${left ? "left" : "right"},low`,
    ),
  "our coordinates": (left) =>
    csv("taker,outcome,foot,shot_y,shot_z", `${NAME},goal,R,${left ? -2.7 : 2.7},0.3`),
  "StatsBomb's events": (left) =>
    json(
      times((index) => ({
        id: `shot-${index}`,
        index,
        period: 1,
        type: { name: "Shot" },
        player: { id: 7, name: NAME },
        shot: {
          type: { name: "Penalty" },
          outcome: { name: "Goal" },
          body_part: { name: "Right Foot" },
          end_location: [120, left ? 37.05 : 42.95, 0.33],
        },
      })),
      "1.json",
    ),
  "StatsBomb's table": (left) =>
    csv(
      "player,shot_type,shot_outcome,shot_body_part,shot_end_location",
      `${NAME},Penalty,Goal,Right Foot,"[120.0, ${left ? 37.05 : 42.95}, 0.33]"`,
    ),
  "Opta's events": (left) =>
    json({
      liveData: {
        event: times((id) => ({
          id,
          typeId: 16,
          playerName: NAME,
          qualifier: [
            { qualifierId: 9 },
            { qualifierId: 20 },
            { qualifierId: 102, value: left ? "53.54" : "46.46" },
            { qualifierId: 103, value: "4.7" },
          ],
        })),
      },
    }),
  "WhoScored's qualifiers, as Python prints them": (left) =>
    csv(
      "player,type,qualifiers",
      `${NAME},Goal,"[{'type': {'displayName': 'Penalty', 'value': 9}}, {'type': {'displayName': 'RightFoot', 'value': 20}}, {'type': {'displayName': 'GoalMouthY', 'value': 102}, 'value': '${left ? 53.54 : 46.46}'}, {'value': '4.7', 'type': {'displayName': 'GoalMouthZ', 'value': 103}}]"`,
    ),
  "WhoScored's columns": (left) =>
    csv(
      "player,outcome,Zone,LeftFoot,RightFoot,goalMouthY,goalMouthZ",
      `${NAME},goal,Center,False,True,${left ? 53.54 : 46.46},4.7`,
    ),
  "Sofascore's words": (left) =>
    csv(
      "Player Name,Outcome,bodyPart,Zone",
      `${NAME},goal,right-foot,${left ? "low-left" : "low-right"}`,
    ),
  "Sofascore's shot map": (left) =>
    json({
      shotmap: times((id) => ({
        id,
        player: { name: NAME, id: 7 },
        shotType: id % 5 ? "goal" : "save",
        situation: "penalty",
        bodyPart: "right-foot",
        goalMouthLocation: left ? "low-left" : "low-right",
        goalMouthCoordinates: { x: 0, y: left ? 53.54 : 46.46, z: 4.7 },
      })),
    }),
  "Wyscout's tags": (left) =>
    json(
      times((id) => ({
        id,
        playerId: 7,
        playerName: NAME,
        eventName: "Free Kick",
        subEventName: "Penalty",
        tags: [101, 402, left ? 1205 : 1202, 1801].map((id) => ({ id })),
      })),
    ),
  "Wyscout's zones": (left) =>
    csv(
      "player.name,outcome,shot.bodyPart,shot.goalZone",
      `${NAME},goal,right_foot,${left ? "glb" : "gbr"}`,
    ),
};

/** Which way the drawn arrow points on the paper: its tip is the end with one corner. */
function pointsTo(arrow) {
  const tipIsLeft = /^M-/.test(arrow.getAttribute("d"));
  return tipIsLeft === (arrow.getAttribute("transform") === "scale(-1,1)") ? "right" : "left";
}

/** In which third of its small goal each of the last five kicks is drawn. */
const marksOn = (document) =>
  [...document.querySelectorAll(".last-kick")].map((mark) => {
    const x = Number.parseFloat(mark.getAttribute("transform").slice("translate(".length));
    return x < 0 ? "left" : x > 0 ? "right" : "centre";
  });

describe.each(Object.keys(SOURCES))("%s", (source) => {
  test.each([
    ["left", "right"],
    ["right", "left"],
  ])("a kick to the taker's %s sends the keeper to their own %s", async (takers, keepers) => {
    const { data } = await readDataset([SOURCES[source](takers === "left")], { needsSides: true });
    const [kick] = scoutPlayers(data).takers[0].record;
    expect(kick).toMatchObject({ foot: "right", side: takers, height: "low" });
    if (kick.y !== null) {
      expect(kick.y).toBeCloseTo(takers === "left" ? -2.7 : 2.7, 1);
      expect(kick.z).toBeCloseTo(0.3, 1);
    }

    const opponent = [{ player: NAME, role: "outfield", status: "on" }];
    const tie = scoutTie(data, { squad: [], opponent });
    expect(tie.card[0].dive).toBe(takers);
    const { document } = parseHTML(`<html><body>${cardSvgs(tie, "Them")[0]}</body></html>`);
    const arrow = document.querySelector(".arrow");
    expect(pointsTo(arrow)).toBe(keepers);
    expect(arrow.closest("[class^=dive-]").textContent).toBe(keepers.toUpperCase());
    expect(marksOn(document)).toEqual(Array(5).fill(keepers));
    expect(document.body.textContent).toContain("KEEPER'S VIEW");
  });
});

// Each corner is read off the raw row: Opta's GoalMouthY of 46.3, 53.9 and 46.6, Wyscout's tag 1202, and FotMob's 36.4 m.
test.runIf(REAL_DATA).each([
  ["whoscored/1903126.json", "Lukas Nmecha", "left"],
  ["whoscored/1903119.json", "Matt O'Riley", "right"],
  ["whoscored-table.csv", "Harry Souttar", "left"],
  ["wyscout-events.json", "8410", "left"],
  ["fotmob-shots.csv", "Declan Rice", "right"],
])(
  "in %s, the first kick of %s sends the keeper to their own %s",
  async (name, player, keepers) => {
    const text = readFileSync(join(REAL_DATA, "data/feeds", name), "utf8");
    const { data } = await readDataset([{ name, text }], { needsSides: true });
    const kick = data.kicks.taker.indexOf(data.takers.name.indexOf(player));
    const opponent = [{ player, role: "outfield", status: "on" }];
    const tie = scoutTie(
      pickKicks(
        data,
        times(() => kick),
      ),
      { squad: [], opponent },
    );
    const { document } = parseHTML(`<html><body>${cardSvgs(tie, "Them")[0]}</body></html>`);
    expect(
      pointsTo(
        document
          .querySelector(".dive-left:not(.drawn), .dive-right:not(.drawn)")
          .querySelector(".arrow"),
      ),
    ).toBe(keepers);
    expect(marksOn(document)).toEqual(Array(5).fill(keepers));
  },
);
