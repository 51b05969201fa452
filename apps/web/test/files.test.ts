import { mkdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  browser,
  button,
  choose,
  drop,
  eventually,
  fitsScreen,
  go,
  list,
  open,
  PHONE,
  page,
  paste,
  seen,
} from "./app.ts";
import { file } from "./cli.ts";

const totals = (...rows) => `player,taken,scored\n${rows.join("\n")}\nTaker 2,9,5\n`;
const WORDS = "taker,outcome\nAa,goal\nBb,zap\nAa,goal\nCc,zip\nCc,saved\n";

describe.skipIf(!browser)("files", () => {
  test("a question is asked alone, is no error, and takes no typed letter for its answer", async () => {
    await open();
    await drop(file("words.csv", WORDS));
    await page.locator(".preview", { hasText: "zap" }).waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.type("skip");
    expect(await page.locator(".question h2").allTextContents()).toEqual(['What does "zap" mean?']);
    expect(await page.locator("[role=alert], .offers, .chips").count()).toBe(0);
    await choose("Leave these rows out");
    await seen('What does "zip" mean?');
    await choose("Goal");
    await seen("Read 4 kicks by 2 takers (3 scored");
  });

  test("a newer version keeps its answers, and another file of the same name is kept beside it", async () => {
    await open();
    await drop(file("export.csv", WORDS.replace("zip", "goal")));
    await choose("Off target");
    await seen("Read 5 kicks");
    await drop(file("export.csv", `${WORDS.replace("zip", "goal")}Dd,zap\n`));
    await choose("Yes, replace the old one");
    await seen("Read 6 kicks");
    await page
      .getByLabel("A newer version of export.csv")
      .setInputFiles(file("week.csv", `${WORDS.replace("zip", "zap")}Dd,zap\nDd,goal\n`));
    await seen("Read 7 kicks");

    mkdirSync(file("other"));
    await drop(file("other/week.csv", "taker,outcome\nEe,goal\nFf,missed\n"));
    await choose("No, keep both");
    await seen(/Read 9 kicks .* from week\.csv, week \(2\)\.csv/);
  });

  test("an answer about overlap is asked again when another file comes", async () => {
    await open();
    await drop(file("a.csv", totals("Aa,4,3")), file("b.csv", totals("Aa,5,4")));
    await choose("Add them up");
    await seen("Read 27 kicks");
    await drop(file("c.csv", totals("Aa,6,4")));
    await choose("Use the later file where both have a player");
    await seen("Read 15 kicks");
  });

  test("one button says that two names with one id are one player", async () => {
    await open();
    const numbered = (name, record) => `id,player,taken,scored\n9,${name} Dean,${record}\n`;
    await drop(file("a.csv", numbered("Michael", "4,3")), file("b.csv", numbered("Mike", "3,1")));
    await choose("The same player");
    await seen("The names with id 9: the same player");
    await seen("Read 7 kicks by 1 taker");
  });

  test("an answer holds for its own file, and a name stays text", async () => {
    await open(PHONE);
    await drop(file("excel.csv", Buffer.from(totals("Müller,4,3"), "latin1")));
    await choose(/Windows-1252/);
    await drop(file("plain.csv", "player,taken,scored\nGündoğan <img src=x>,8,7\n"));
    await seen("plain.csv.");
    await go("Rank");
    await seen("Gündoğan <img src=x>");
    await seen("Müller");
    expect([await page.locator("main img").count(), await fitsScreen()]).toEqual([0, true]);
    expect(await page.getByRole("link", { name: "Scout" }).count()).toBe(0);
    // The plan arrives as HTML, so Vue does not escape it.
    await go("Plan");
    await paste("Our", "Gündoğan <img src=x>\nMüller");
    await page.locator(".plan .report", { hasText: "Gündoğan <img src=x>" }).waitFor();
    expect(await page.locator("main img").count()).toBe(0);
  });

  test("Undo brings back a file that was left out, and keeps a model typed since", async () => {
    await open();
    await drop(file("league.csv"), file("squad.csv", "player,role\nAa,keeper\nBb,outfield\n"));
    await choose("Leave this file out");
    await button("Undo", page.locator(".notice")).click();
    await choose("Leave this file out");
    await go("Models");
    await page.locator(".actions", { hasText: "Examples:" }).getByRole("button").last().click();
    const model = page.getByLabel("Your model");
    await model.fill("scored ~ 1");
    await button("Undo", page.getByRole("banner")).click();
    await seen("What you entered since then is kept.");
    expect(await model.inputValue()).toBe("scored ~ 1");
  });

  test("a bad row is an error, and a wrong answer can be taken back", async () => {
    await open();
    const book = new URL("../../../packages/data/test/fixtures/two-tables.xlsx", import.meta.url);
    await drop(file("book.xlsx", readFileSync(book)));
    await choose("Totals");
    await page.getByRole("alert").filter({ hasText: "scored (4) is more than taken" }).waitFor();
    await choose("Remove Sheet: Totals");
    await choose("Kicks");
    await seen("What would you like to do?");
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("the first answer about ambiguous dates keeps them", async () => {
    await open();
    await drop(file("club-log.csv"));
    expect(await page.locator(".question button").first().textContent()).toMatch(/The day/);
  });

  test("the controls show the reading that is in force, and all rows lifts a filter", async () => {
    await open();
    await drop(
      file(
        "log.csv",
        "taker,outcome,ground\nAa,goal,home\nBb,saved,away\nAa,saved,home\nCc,goal,away\n",
      ),
    );
    await page.getByText("Check how the files were read").click();
    await list("Only rows where").selectOption("ground");
    await page.getByLabel("has the value").fill("home");
    await seen("not been applied yet");
    await button("Read it this way").click();
    await seen("Read 2 kicks");
    expect(await list("Only rows where").inputValue()).toBe("ground");
    await list("Only rows where").selectOption("all rows");
    await button("Read it this way").click();
    await seen("Read 4 kicks");
    await button("Undo", page.getByRole("banner")).click();
    await seen("Read 2 kicks");
    expect(await page.getByLabel("has the value").inputValue()).toBe("home");
  });

  test("accepted names outlive a newer version", async () => {
    const kicks = "taker,team,outcome\nHarry Kane,A,goal\nH. Kane,A,saved\nSon,A,goal\n";
    await open();
    await drop(file("names.csv", kicks));
    await page.getByText("Names to check").click();
    await choose("Accept");
    await seen("Read 3 kicks by 2 takers");
    await drop(file("names.csv", `${kicks}Son,A,goal\n`));
    await choose("Yes, replace the old one");
    await seen("Read 4 kicks by 2 takers");
  });

  test("removing a file or clearing the work can be undone, and clearing leaves nothing stored", async () => {
    const stored = () =>
      page.evaluate(async () => {
        const done = (request) =>
          new Promise((resolve) =>
            request.addEventListener("success", () => resolve(request.result)),
          );
        const database = await done(indexedDB.open("spotkick"));
        return (
          (await done(database.transaction("files").objectStore("files").count())) +
          localStorage.length
        );
      });
    await open();
    await drop(file("league.csv"));
    for (const removal of ["Remove league.csv", "Clear my work"]) {
      await seen("Read 900 kicks");
      await choose(removal);
      await seen("Drop your files here");
      await eventually(stored).toBe(0);
      await button("Undo", page.locator(".notice")).click();
    }
    await eventually(stored).toBe(2);
    await page.reload();
    await seen("Read 900 kicks");
  });
});
