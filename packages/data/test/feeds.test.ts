// Made-up rows in the layouts that these tools write.
import { describe, expect, it } from "vitest";
import { advice, lines, read, readAsUser, refusal } from "./reading.ts";

/** Each kick as "taker keeper outcome kick", where a dash is a blank. */
async function kicksIn(text, options = {}) {
  const { rows } = await read(
    text.includes("\n") || text[0] === "{" || text[0] === "[" ? text : lines(text),
    options,
  );
  return rows.map(({ taker, keeper, outcome, kick }) =>
    [taker, keeper ?? "-", outcome, kick ?? "-"].join(" "),
  );
}

const quote = (cell) => `"${cell}"`;
const qualifier = (name) => quote(`[{'type': {'displayName': '${name}', 'value': 1}}]`);
const tags = (...ids) => quote(`[${ids.map((id) => `{'id': ${id}}`).join(", ")}]`);

describe("the penalties of a feed", () => {
  it.each([
    [
      "Sofascore's incidents",
      "player.name,incidentType,incidentClass,reason / A,goal,penalty, / B,goal,regular, / C,card,yellow,Foul / D,inGamePenalty,missed,goalkeeperSave / A,penaltyShootout,scored,scored / B,penaltyShootout,missed,offTarget",
      { taken: 4, scored: 2, saved: 1, shootout: 2 },
    ],
    [
      "API-Football's events",
      "player,type,detail,comments / A,Goal,Penalty, / B,Goal,Normal Goal, / C,Card,Yellow Card,Foul / D,Goal,Missed Penalty, / A,Goal,Penalty,Penalty Shootout",
      { taken: 3, scored: 2, shootout: 1 },
    ],
  ])("are counted in %s", async (_, text, counts) => {
    expect(await readAsUser(lines(text))).toMatchObject({ asked: false, counts });
  });

  it.each([
    [
      "kloppy",
      `event_id,event_type,period_id,timestamp,team_id,player_id,result,success,set_piece_type,goalkeeper_type
a,PASS,1,0 days 00:00:01,1,11,COMPLETE,True,KICK_OFF,
b,SHOT,1,0 days 00:09:00,1,11,GOAL,True,,
c,SHOT,5,0 days 00:00:50.5,2,21,SAVED,False,PENALTY,
d,GOALKEEPER,5,0 days 00:00:51,1,10,,,,SAVE
e,SHOT,5,0 days 00:00:05,1,11,GOAL,True,PENALTY,
f,GOALKEEPER,5,0 days 00:00:06,2,20,,,,SAVE_ATTEMPT`,
      ["21 10 saved 2", "11 20 goal 1"],
    ],
    [
      "SPADL, by numbers",
      "game_id,period_id,time_seconds,team_id,player_id,type_id,result_id,bodypart_id / 1,1,2,1,11,0,1,0 / 1,2,9,1,11,11,1,0 / 1,5,3,1,11,12,1,0 / 1,5,40,2,21,12,0,0 / 1,5,41,1,10,14,1,2",
      ["11 - goal 1", "21 - failed 2"],
    ],
    [
      "soccerdata's WhoScored",
      `league,season,game,game_id,period,minute,second,type,outcome_type,team,player,qualifiers,is_goal
L,2223,X-Y,1,FirstHalf,1,0,Pass,Successful,X,Ada,${qualifier("Length")},
L,2223,X-Y,1,FirstHalf,8,0,Foul,Successful,X,Ada,${qualifier("Penalty")},
L,2223,X-Y,1,FirstHalf,9,0,SavedShot,Successful,X,Ada,${qualifier("Penalty")},
L,2223,X-Y,1,FirstHalf,9,1,Save,Successful,Y,Kim,${qualifier("Penalty")},
L,2223,X-Y,1,FirstHalf,9,4,Goal,Successful,X,Ada,${qualifier("SetPiece")},True
L,2223,X-Y,1,PenaltyShootout,121,0,Goal,Successful,X,Bo,${qualifier("Penalty")},True
L,2223,X-Y,1,PenaltyShootout,121,1,PenaltyFaced,Unsuccessful,Y,Kim,${qualifier("Penalty")},`,
      ["Ada Kim saved -", "Bo Kim goal 1"],
    ],
    [
      "WhoScored's own JSON",
      JSON.stringify({
        events: [
          ["Pass", "Length"],
          ["ShotOnPost", "Penalty"],
          ["Goal", "Penalty"],
        ].map(([type, name], at) => ({
          playerId: 100 + at,
          type: { value: at, displayName: type },
          outcomeType: { value: 1, displayName: "Successful" },
          qualifiers: [{ type: { value: 9, displayName: name } }],
        })),
      }),
      ["101 - off target -", "102 - goal -"],
    ],
    [
      "Wyscout's public events",
      `eventId,subEventName,tags,playerId,matchId,eventName,teamId,matchPeriod,eventSec,subEventId
8,Simple pass,${tags(1801)},11,1,Pass,1,1H,2.5,85
3,Penalty,${tags(101, 402, 1801)},11,1,Free Kick,1,P,3.1,35
9,Reflexes,${tags(101, 1802)},20,1,Save attempt,2,P,4.0,90
3,Penalty,${tags(402, 1204, 1802)},21,1,Free Kick,2,P,50,35
9,Reflexes,${tags(1801)},10,1,Save attempt,1,P,51,90
3,Penalty,${tags(402, 1215, 1802)},12,1,Free Kick,1,P,90,35`,
      ["11 20 goal 1", "21 10 saved 2", "12 20 missed 3"],
    ],
    [
      "statsbombpy, which groups rows by type",
      `goalkeeper_type,id,match_id,minute,second,pass_type,period,play_pattern,player,related_events,shot_outcome,shot_type,team,type
,p1,1,0,1,Kick Off,1,From Kick Off,Ada,,,,X,Pass
,s1,1,5,0,,1,Regular Play,Ada,['k1'],Blocked,Open Play,X,Shot
,s2,1,120,30,,5,Other,Bo,['k2'],Goal,Penalty,X,Shot
,s3,1,121,10,,5,Other,Cy,['k3'],Saved to Post,Penalty,Y,Shot
Shot Faced,k1,1,5,1,,1,Regular Play,Kim,['s1'],,,Y,Goal Keeper
Penalty Conceded,k2,1,120,31,,5,Other,Kim,['s2'],,,Y,Goal Keeper
Penalty Saved to Post,k3,1,121,11,,5,Other,Lou,['s3'],,,X,Goal Keeper`,
      ["Bo Kim goal 1", "Cy Lou saved 2"],
    ],
    [
      "transfermarkt-datasets, whose kicks in play are goals alone",
      'game_event_id,date,game_id,minute,type,club_id,player_id,description / a,2020-01-21,1,9,Goals,1,11,", Penalty, 1. Tournament Goal" / b,2020-01-21,1,50,Substitutions,1,12,", Tactical" / c,2020-01-21,1,-1,Shootout,1,11,", Scored" / d,2020-01-21,1,-1,Shootout,2,21,", Saved"',
      ["11 - goal -", "21 - saved -"],
    ],
    [
      "a shot map that marks penalties twice, once for goals alone",
      "player.name,shotType,situation,goalType / Ada,goal,penalty,penalty / Bo,save,penalty, / Cy,goal,assisted,regular / Cy,block,corner,",
      ["Ada - goal -", "Bo - saved -"],
    ],
    [
      "FotMob's shots without their situation",
      "playerName,xG,eventType / Ada,0.7884,Goal / Bo,0.766325,AttemptSaved / Cy,0.7884,AttemptSaved",
      ["Ada - goal -", "Cy - saved -"],
    ],
    [
      "a shot map of one goal",
      "player.name,shotType,situation / Ada,goal,penalty",
      ["Ada - goal -"],
    ],
    [
      "events that call a missed penalty a goal of a kind",
      "player.name,type,detail / Ada,Goal,Penalty / Bo,Goal,Missed Penalty / Cy,Goal,Normal Goal / Cy,Card,Yellow Card",
      ["Ada - goal -", "Bo - failed -"],
    ],
    [
      "a match report's codes",
      "player,event_type / Ada,PG / Bo,G / Bo,YC / Cy,PM",
      ["Ada - goal -", "Cy - failed -"],
    ],
  ])("are read from %s", async (_, text, kicks) => {
    expect(await kicksIn(text)).toEqual(kicks);
  });

  it("are the same past the rows at which other shots are no longer stored", async () => {
    const kinds = ["OpenPlay", "FromCorner", "OpenPlay", "SetPiece", "Penalty"];
    const rows = Array.from(
      { length: 6000 },
      (_, at) =>
        `P${at % 7},${at % 20 > 4 && at % 5 === 4 ? "Goal" : "SavedShot"},${kinds[at % 5]}`,
    );
    const { counts, notes } = await readAsUser(`player,result,situation\n${rows.join("\n")}`);
    expect(counts).toMatchObject({ taken: 1200, scored: 900 });
    expect(notes).toContain("4,800 rows of shots");
  });

  it("have no keepers where only saves name one", async () => {
    const text =
      "team,player,type,result / X,Ada,penalty,goal / Y,Cy,pass, / X,Bo,penalty,saved / Y,Kim,save,";
    expect(await kicksIn(text)).toEqual(["Ada - goal -", "Bo - saved -"]);
  });

  it("are those that the user chooses, or the choice is refused", async () => {
    const text = lines(
      "player,result,kind,cup / A,goal,the spot,x / A,saved,lob,x / B,saved,the spot,y",
    );
    expect(await kicksIn(text, { where: { Kind: "The Spot" } })).toEqual([
      "A - goal -",
      "B - saved -",
    ]);
    expect(await kicksIn(text, { where: { kind: ["the spot", "lob"], "#4": "y" } })).toHaveLength(
      1,
    );
    expect(await refusal(read(text, { where: { kind: "spot" } }))).toContain(
      'holds "the spot" and "lob"',
    );
    expect(await refusal(read(text, { columns: { situation: "kind" } }))).toContain(
      "marked as a penalty",
    );
    expect(await refusal(read(text, { sheet: "2" }))).toContain("has no sheets");
    expect(
      await refusal(read("player,taken,scored,gk\nA,2,1,K", { columns: { keeper: "gk" } })),
    ).toContain("has no keeper");
  });
});

describe("what is no log of penalties gets no advice", () => {
  const many = (row, count = 60) => Array.from({ length: count }, (_, at) => row(at)).join("\n");

  it.each([
    ["goals alone", `player,result\n${many((at) => `P${at},goal`)}`, "goals alone"],
    ["shots with their xG", "player,result,xG\nAda,Goal,0.3\nBo,Saved,0.04", "all shots"],
    [
      "passes",
      "player,type,result\nAda,pass,success\nBo,dribble,success\nBo,shot,fail",
      "marked as a penalty",
    ],
    ["scorers", "Player,Apps,Goals,Penalties\nAda,30,21,4\nBo,28,15,0\nCy,12,9,2", "goals alone"],
    [
      "saves alone",
      `taker,saved\n${many((at) => `P${at},${at % 5 ? "no" : "yes"}`)}`,
      "every other kick",
    ],
    [
      "a few goals",
      "player,result,situation\nA,Goal,Penalty\nA,Goal,OpenPlay\nB,Goal,FromCorner\nB,Goal,OpenPlay\nB,Goal,Penalty",
      "goals alone",
    ],
    [
      "counted outcomes",
      "taker,outcome,count\nAda,goal,5\nAda,saved,1\nBo,goal,3",
      "how many kicks",
    ],
    [
      "a gender",
      `player,gender\n${many((at) => `P${at},${at % 4 ? "men" : "women"}`)}`,
      "no column that",
    ],
    [
      "a match's score",
      `match_id,player,h,a\n${many((at) => `${at >> 1},P${at},3,${2 + (at % 2)}`)}`,
      "no column that",
    ],
  ])("%s", async (_, text, message) => {
    expect(await refusal(read(text))).toContain(message);
    expect(await advice(read(text))).toEqual([]);
  });

  it("refuses to read saves as goals, even on request", async () => {
    const text = "taker,saved\nA,no\nB,yes\nC,no";
    const columns = { outcome: "saved" };
    expect(await refusal(read(text, { columns }))).toContain("would be read as a goal");
    const outcomes = { yes: "saved", no: "goal" };
    expect((await read(text, { columns, outcomes })).records).toEqual(["A 1/1", "B 0/1", "C 1/1"]);
  });
});

describe("a shootout", () => {
  const rounds = (row) => [1, 2, 3].flatMap(row).join(" / ");

  it("may be numbered by team, if something shows who began", async () => {
    const kicks = async (text) =>
      (await read(lines(text), { takers: "optional" })).rows.map(({ kick }) => kick);
    const byTeam = (more) =>
      ["X", "Y"].map((team) => rounds((round) => `m,${team},${round},goal${more}`)).join(" / ");
    expect(
      await kicks(
        `match,team,round,outcome / ${rounds((round) => [`m,Y,${round},goal`, `m,X,${round},saved`])}`,
      ),
    ).toEqual([1, 2, 3, 4, 5, 6]);
    expect(await kicks(`match,team,kick,outcome,first / ${byTeam(",Y")}`)).toEqual([
      2, 4, 6, 1, 3, 5,
    ]);
    expect(await kicks(`match,team,kick,outcome / ${byTeam("")}`)).toEqual(
      Array(6).fill(undefined),
    );
  });

  it("has no keeper whose names are the ways that he dived", async () => {
    const text = lines(
      `match,team,Keeper,Goal,Poste / ${rounds(() => ["m,X,L,1,D", "m,Y,R,0,M"])}`,
    );
    const { data } = await read(text, { takers: "ifAny" });
    expect([data.keepers, data.kicks.shootout.length]).toEqual([undefined, 6]);
    expect(await advice(read(text))).toEqual([]);
  });
});

it.each([
  "Fecha;Lanzador;Resultado / 21 de enero de 2024;Ada;Gol / ;Bo;Atajado / ;Cy;Al palo",
  "Data;Cobrador;Resultado / 21/01/2024;Ada;Convertido / ;Bo;Defendido / ;Cy;Na trave",
  "Date;Tireur;Résultat / 21 janvier 2024;Ada;But / ;Bo;Arrêté / ;Cy;Hors cadre",
  "Data;Rigorista;Esito / 21 gennaio 2024;Ada;Segnato / ;Bo;Parato / ;Cy;Sbagliato",
  "Datum;Nemer;Resultaat / 21 januari 2024;Ada;Raak / ;Bo;Gestopt / ;Cy;Naast",
])("reads %s", async (text) => {
  const { rows } = await read(lines(text));
  expect([rows[0].date, ...rows.map(({ outcome }) => outcome)]).toEqual([
    "2024-01-21",
    "goal",
    "saved",
    "missed",
  ]);
});

it.each([
  "Jugador;Goles;Penaltis lanzados;Penaltis marcados / Ada;20;4;3",
  "Jogador;Gols;Pênaltis cobrados;Gols de pênalti / Ada;20;4;3",
  "Joueur;Buts;Penaltys marqués;Penaltys ratés / Ada;20;3;1",
  "Giocatore;Gol;Rigori calciati;Rigori segnati / Ada;20;4;3",
  "Player,Season,PK,PKatt,Squad / Ada,2020,1,2,X / Ada,2021,2,2,X / Ada,2 Seasons,3,4,1 Club",
  "Player,Competition,Taken,Scored / Ada,League,3,2 / Ada,Cup,1,1 / Ada,Total,4,3",
  "Speler;Strafschoppen;Benut / Ada;4;3",
  'Player,Goals,Penalties taken,"Penalty conversion, %" / Ada,20,4,75 / Bo,3,0,0',
  "player.name,goals.total,penalty.won,penalty.scored,penalty.missed,penalty.saved / Ada,20,2,3,1, / Kim,0,,0,0,2",
  "player,goals,penaltiesTaken,penaltyGoals,penaltyConceded,penaltyFaced,penaltySave / Ada,20,4,3,1,0,0 / Kim,0,0,0,1,5,1",
])("reads the totals %s", async (text) => {
  expect((await read(lines(text))).records).toEqual(["Ada 3/4"]);
});

it('takes "missed" for off target only beside saves', async () => {
  const outcomes = async (text) => (await read(lines(text))).rows.map(({ outcome }) => outcome);
  expect(await outcomes("taker,outcome / A,scored / A,missed")).toEqual(["goal", "failed"]);
  expect(await outcomes("taker,outcome / A,saved / A,missed")).toEqual(["saved", "missed"]);
  expect(await outcomes("taker,outcome / A,goal / A,wide")).toEqual(["goal", "off target"]);
});

describe("a log of penalties keeps its counts", () => {
  const rows = (...kinds) =>
    Array.from({ length: 24 }, (_, at) => `P${at % 5},${kinds[at % kinds.length]}`).join("\n");

  it.each([
    ["Player,Scored,Opponent kick", ["1,Saved", "1,Goal", "1,Goal", "0,Saved"]],
    ["taker,outcome,type", ["Goal,Foul", "Goal,Dribble", "Saved,Tackle", "Goal,Shootout"]],
    ["taker,outcome,previous_event", ["Goal,Foul", "Goal,Dribble", "Saved,Tackle", "Goal,Penalty"]],
    ["Player,Goal,Saved", ["1,", "1,", "1,", ",1", "1,", "1,", "1,", ","]],
    ["taker,outcome", ["Goal (low left)", "Penalty scored", "Goal", "Penalty not scored"]],
  ])("under %s", async (header, kinds) => {
    expect((await readAsUser(`${header}\n${rows(...kinds)}`)).counts).toMatchObject({
      taken: 24,
      scored: 18,
    });
  });

  it.each([
    "Far over the goal",
    "Loin du but",
    "Weak but caught",
    "Gol no canto",
    "In via the post",
    "Bagged",
  ])("or asks, with no advice, what %j means", async (phrase) => {
    const text = `taker,outcome\n${rows("Goal", "Goal", "Goal", "Goal", "Saved", phrase)}`;
    expect(await refusal(read(text))).toContain("not a known outcome");
    expect(await advice(read(text))).toEqual([]);
  });

  it("beside another file", async () => {
    const league = "date,taker,outcome\n2022-12-18,A,goal\n";
    const shootout = lines(
      "date,taker,outcome,shootout / 2022-12-18,A,goal,1 / 2022-12-18,B,goal,1 / 2022-12-18,C,goal,1",
    );
    expect((await readAsUser([league, shootout])).counts).toMatchObject({ taken: 4, shootout: 3 });
    expect(
      (await readAsUser([shootout.replace(/,1$|,shootout/gm, ""), shootout])).counts.taken,
    ).toBe(3);
    expect(await advice(read([league, "date,taker,outcome\n01/02/2024,A,goal\n"]))).toEqual([]);
    const totals = (row) => `player,team,season,taken,scored\n${row}`;
    const files = [totals("A,Spurs,2022,3,3"), totals("A,Tottenham,2022,6,5")];
    expect((await read(files, { combine: "replace" })).records).toEqual(["A 5/6"]);
  });
});
