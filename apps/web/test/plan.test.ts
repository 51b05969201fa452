import { describe, expect, test } from "vitest";
import {
  browser,
  button,
  chance,
  choose,
  eventually,
  fitsScreen,
  go,
  list,
  names,
  openExample,
  PHONE,
  page,
  paste,
  saved,
  seen,
  squad,
} from "./app.ts";
import { file, json } from "./cli.ts";

describe.skipIf(!browser)("the plan", () => {
  test("one confirmation joins full names to initials, and leaves out one that is unticked", async () => {
    await openExample("Plan", PHONE);
    await paste(
      "Our",
      "Harry Kane\nEden Hazard\nJamie Vardy\nCristiano Ronaldo\nJan Vennegoor of Hesselink",
    );
    await page.getByLabel("Jamie Vardy is J. Vardy").uncheck();
    await choose("Yes, use their records");
    await seen("Who is Jamie Vardy?");
    await choose("Someone with no record");
    const expected = [
      "H. Kane",
      "E. Hazard",
      "Jamie Vardy",
      "Cristiano Ronaldo",
      "Jan Vennegoor of Hesselink",
    ];
    const us = file("us.csv", `player\n${expected.join("\n")}\n`);
    const { win } = json(
      "plan",
      "bundled:wyscout",
      "--squad",
      us,
      "--players",
      "11,11",
      "--new",
      "Jamie Vardy",
    );
    await eventually(chance).toBeCloseTo(win.mean, 7);
    expect([await names("Our"), await fitsScreen()]).toEqual([expected, true]);
  });

  test("a pasted list finds its keeper and bench, and its headings are no players", async () => {
    await openExample("Plan");
    await paste("Our", "Goalkeepers\nK. Navas\nForwards\nG. Bale (C)\nSubs:\nK. Benzema");
    expect(await names("Our")).toEqual(["K. Navas", "G. Bale", "K. Benzema"]);
    await page.getByRole("cell", { name: "K. Navas (GK)" }).first().waitFor();
    expect(await list("Where K. Benzema is").inputValue()).toBe("bench");
  });

  test("a player who is out leaves the side a player down, unless the user says otherwise", async () => {
    const ours = ["H. Kane", ...Array.from("ABCDEFGHIJ", (letter) => `Youth ${letter.repeat(5)}`)];
    const rows = ours.map((name, row) => `${name},${row === 0 ? "out" : "on"}`);
    const plan = [
      "plan",
      "bundled:wyscout",
      "--squad",
      file("ten.csv", ["player,status", ...rows].join("\n")),
    ];
    const [ten, eleven] = [json(...plan), json(...plan, "--players", "11,11")];
    expect([ten.order.length, eleven.order.length]).toEqual([10, 11]);
    await openExample("Plan");
    await paste("Our", ours.join("\n"));
    await list("Where H. Kane is").selectOption("bench");
    await seen("Only 10 players are on the pitch");
    await list("Where H. Kane is").selectOption("out");
    await eventually(chance).toBeCloseTo(ten.win.mean, 7);
    await page.getByText("More settings", { exact: true }).click();
    await list("Our players left").selectOption("11");
    await eventually(chance).toBeCloseTo(eleven.win.mean, 7);
    await list("Our players left").selectOption({ label: "As in the list" });
    await eventually(chance).toBeCloseTo(ten.win.mean, 7);
  });

  test("two keepers on the pitch are pointed out beside the list", async () => {
    await openExample("Plan");
    await paste("Our", "Goalkeepers\nK. Navas\nH. Lloris\nSubs:\nK. Benzema");
    await seen("K. Navas and H. Lloris are on the pitch as keepers.");
  });

  test("Mo Salah is offered Mohamed Salah, and Kante is not offered Kane", async () => {
    await openExample("Plan");
    await paste("Our", "Kante\nMo Salah");
    await seen("Who is Mo Salah?");
    await choose(/^Mohamed Salah \(/);
    await page.locator("output").waitFor();
    expect(await names("Our")).toEqual(["Kante", "Mohamed Salah"]);
  });

  test("a double tap removes one player, who comes back on Undo, and nobody is added twice", async () => {
    await openExample("Plan");
    await paste("Our", "H. Kane\nJ. Vardy\nE. Hazard");
    await button("Remove H. Kane").dblclick();
    expect(await names("Our")).toEqual(["J. Vardy", "E. Hazard"]);
    await button("Undo", page.locator(".notice")).click();
    await squad("Our").getByLabel("Add a player").fill("kane");
    await squad("Our").locator(".options button", { hasText: "H. Kane" }).click();
    await seen("H. Kane is already in our squad.");
    expect(await names("Our")).toEqual(["H. Kane", "J. Vardy", "E. Hazard"]);
  });

  test("a list that is pasted but not yet used outlives Back and a reload", async () => {
    await openExample("Plan");
    await squad("Their").getByLabel("Paste a list").fill("L. Messi");
    await go("Rank");
    await page.goBack();
    await page.reload();
    expect(await squad("Their").getByLabel("Paste a list").inputValue()).toBe("L. Messi");
  });

  test("the coach's own calls reach the order and the card", async () => {
    await openExample("Plan");
    await paste("Our", "H. Kane\nJ. Vardy");
    await paste("Their", "A. Griezmann");
    await squad("Our")
      .getByRole("button", { name: /^H\. Kane/ })
      .click();
    await squad("Our").getByLabel("Would rather not kick").check();
    await eventually(() =>
      page.locator(".plan tbody").first().locator("tr", { hasText: "H. Kane" }).textContent(),
    ).toMatch(/^\s*10\s*H\. Kane/);
    await squad("Their")
      .getByRole("button", { name: /^A\. Griezmann/ })
      .click();
    await list("Our keeper goes").selectOption("centre");
    await page.getByLabel("A note for our keeper's card").pressSequentially("Slow run-up");
    await page.keyboard.press("Tab");
    expect(await saved("Save the card")).toMatch(
      /keeper-card.*Griezmann.*STAY.*Slow run-up|keeper-card.*Griezmann.*Slow run-up.*STAY/s,
    );
  });
});
