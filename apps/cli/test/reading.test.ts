import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { file, json, MAIN, refusal, scratch, spotkick } from "./spotkick.ts";

const csv = (name, text) => file(name, `${text.replaceAll(" / ", "\n")}\n`);
const tries = (stderr) => [...stderr.matchAll(/^Try: (.+)$/gm)].map(([, flags]) => flags);

describe("a refusal", () => {
  const log = csv(
    "swedish.csv",
    `date,Skytt's $namn,outcome${" / 01/02/2024,Ada Berg,goal / 02/02/2024,Bo Diaz,goal / 03/01/2024,Bo Diaz,i stolpen / 04/01/2024,Cy Eng,goal / 05/01/2024,Di Falk,goal".repeat(2)}`,
  );

  it.skipIf(process.platform === "win32")(
    "asks every question, and its first advice can be pasted into a shell",
    () => {
      const stderr = refusal("import", log);
      expect(stderr).toMatch(
        /"i stolpen" mean\? --outcome .*month come first\? --date-order .*names the taker\? --column/s,
      );
      const command = `"$0" "$1" import ${log} ${tries(stderr)[0]} --totals`;
      const { stdout } = spawnSync("sh", ["-c", command, process.execPath, MAIN], {
        cwd: scratch,
        encoding: "utf8",
      });
      expect(stdout).toBe(
        "player,taken,scored\nAda Berg,2,2\nBo Diaz,4,2\nCy Eng,2,2\nDi Falk,2,2\n",
      );
    },
  );

  it("is not repeated once the config holds the reading", () => {
    const reading = {
      columns: { taker: "#2" },
      outcomes: { "i stolpen": "missed" },
      dateOrder: "mdy",
    };
    const config = file("reading.json", JSON.stringify({ readings: { "swed*.csv": reading } }));
    const { rows } = json("import", log, "--config", config, "--date-order", "dmy");
    expect(rows[2]).toEqual({ date: "2024-01-03", taker: "Bo Diaz", outcome: "off target" });
  });

  it("advises only flags that the command has", () => {
    const keepers = csv("keepers.csv", "keeper,outcome / Kim,goal / Kim,saved / Lou,goal");
    expect(tries(refusal("rank", keepers))).toEqual(["--keepers"]);
    expect(json("rank", keepers, "--keepers").players).toHaveLength(2);
    expect(tries(refusal("plan", keepers, "--squad", keepers, "--opponent", keepers))).toEqual([]);
  });

  it("offers to replace or add a season's totals", () => {
    const files = [
      csv("old.csv", "player,season,taken,scored / A,2023,3,3"),
      csv("new.csv", "player,season,taken,scored / A,2324,5,4"),
    ];
    expect(tries(refusal("import", ...files))).toEqual(["--combine replace", "--combine add"]);
    expect(json("import", ...files, "--combine", "add").rows[0].taken).toBe(8);
  });
});

describe("the files that go with the data", () => {
  const kicks = csv(
    "doubles.csv",
    "team,taker,outcome / X,Thomas Müller,goal / X,Thomas Mueller,saved / X,Ada Berg,goal",
  );

  it("join the doubles that were suggested, in a saved fit too", () => {
    expect(spotkick("import", kicks).stderr).toMatch(/"Thomas M.*" may be the same player/);
    spotkick("import", kicks, "--suggest-aliases", "--out", "aliases.csv");
    spotkick("fit", kicks, "--model", "pooled", "--out", "doubles.json");
    for (const data of [kicks, "doubles.json"]) {
      expect(json("import", data, "--aliases", "aliases.csv", "--totals").rows).toHaveLength(2);
    }
    expect(refusal("rank", "doubles.json", "--where", "team=X")).toContain(
      "cannot filter a saved fit",
    );
    expect(refusal("rank", "doubles.json", "--column", "taker=team")).toContain(
      "cannot change the data in a saved fit",
    );
  });

  it("say whether two names with one id are one player, as --shared-id does", () => {
    const log = csv(
      "deans.csv",
      "taker,taker_id,outcome / Michael Dean,1,goal / Mike Dean,1,saved / Al Lee,2,goal",
    );
    expect(refusal("import", log)).toMatch(/the same player\? --shared-id 1=/);
    const players = (...flags) => json("import", log, "--totals", ...flags).rows.length;
    expect(players("--shared-id", "1=different")).toBe(3);
    expect(players("--aliases", csv("dean.csv", "name,as / Mike Dean,Michael Dean"))).toBe(2);
  });

  it("add players' columns", () => {
    const players = csv(
      "players.csv",
      'Player,age,hand / "Berg, Ada",24,left / Thomas Müller,31,right',
    );
    const { rows } = json("import", kicks, "--join", players);
    expect(rows.map(({ age, hand }) => [age, hand])).toEqual([
      [31, "right"],
      [null, null],
      [24, "left"],
    ]);
    expect(refusal("import", kicks, "--join", players, "--out", players)).toContain("input");
  });
});

it("follows shootouts that name no taker, and tests a typed record", () => {
  const rounds = [1, 2, 3].map((round) => `m,X,${round},goal / m,Y,${round},saved`).join(" / ");
  const { observed } = json(
    "fairness",
    csv("rounds.csv", `match,team,kick,outcome / ${rounds}`),
    "--pressure",
    "none",
  );
  expect(observed).toMatchObject({ firstWins: 1, shootouts: 1, earlyRepeats: [] });
  expect(json("record", "--won", "4", "--lost", "8")).toMatchObject({ won: 4, played: 12 });
});

it.skipIf(process.platform === "win32")("ends at Ctrl-C while it waits on a pipe", async () => {
  const child = spawn(process.execPath, [MAIN, "import", "-"]);
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  // More than a pipe holds, so the write ends only once the reading has begun.
  await new Promise((done) => child.stdin.write("A,goal\n".repeat(200_000), done));
  child.kill("SIGINT");
  expect([(await once(child, "close"))[0], stderr]).toEqual([
    130,
    "spotkick: Interrupted. Nothing was written.\n",
  ]);
});

it("fits the season of totals as a covariate, and says when a covariate has another role", () => {
  const totals = csv(
    "years.csv",
    "player,year,taken,PK / Al,2019,10,8 / Bo,2020,12,9 / Cy,2021,8,5 / Di,2019,20,17",
  );
  expect(spotkick("fit", totals, "--covariates", "year").stdout).toMatch(/^year +-\d/m);
  expect(refusal("fit", totals, "--covariates", "PK")).toContain("Call it scored");
});
