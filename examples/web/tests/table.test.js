import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { catalog, Game } from "catan-engine";
import { button, serve, start, step, told, upload } from "./page.js";
import { playedUntil, scene } from "./scenes.js";

const CATAN = fileURLToPath(new URL("../../../.venv/bin/catan", import.meta.url));
const site = await serve();
after(() => site.close());

const { withPage } = site;

test("the page's source names no module", () => {
  const folder = fileURLToPath(new URL("../src", import.meta.url));
  const files = readdirSync(folder, { recursive: true }).filter((it) => /\.tsx?$/.test(it));
  const source = files.map((file) => readFileSync(join(folder, file), "utf8")).join();
  assert.ok(source.includes("options()"));
  for (const { name } of catalog().modules) assert.ok(!source.includes(name), name);
});

withPage("the lobby explains a conflict, and remembers its choices", null, async (page) => {
  await page.getByRole("checkbox", { name: /^Catan for Two/ }).check();
  await page.reload();
  await page.getByText("Catan for Two is for 2 players, not 4.").waitFor();
  assert.ok(await button(page, "Start the game").isDisabled());
  await page.getByLabel("2 players", { exact: true }).check();
  await page.getByText("House rules").click();
  await page.getByLabel(/^Points to win/).fill("99");
  await page.keyboard.press("Tab");
  await page.getByText(/^Points to win: expected 3 to \d+, found 99/).waitFor();
});

withPage(
  "a grey button says why, and a move can be taken back",
  scene([{ brick: 1, lumber: 1 }]),
  async (page) => {
    await button(page, /^Build a city/).click({ force: true });
    await page.getByText("A city needs 2 grain; Ada has 0.").waitFor();
    await button(page, /^Build a road/).click();
    assert.equal(await page.locator(".spot").count(), 3);
    await button(page, "build a road at 4-6").click();
    await told(page, "Ada builds a road at 4-6");
    await button(page, "Undo").click();
    assert.deepEqual([await step(page), await page.getByRole("log").innerText()], [0, ""]);
  },
);

withPage("a hint can be played", scene([{ grain: 2, ore: 3 }]), async (page) => {
  await button(page, "Hint").click();
  await page.locator(".hint button", { hasText: "Build a city" }).click();
  await told(page, "Ada builds a city");
});

withPage("a trade with the bank", scene([{ wool: 4 }]), async (page) => {
  await button(page, "Trade with the bank").click();
  await button(page, "You give: more wool").click();
  await button(page, "You get: more ore").click();
  await button(page, "Confirm").click();
  await told(page, "Ada gives the bank 4 wool for 1 ore");
});

const FRIENDS = ["<b>Ada</b> (person)", "Bo (person)", "Cy (passive)"];
withPage(
  "friends counter an offer, each with only their own cards",
  scene([{ wool: 2 }, { ore: 5 }], FRIENDS),
  async (page) => {
    async function takeTheScreen(name, cards) {
      await page.getByText(`${name} is next`).waitFor();
      assert.equal(await page.locator(".hand").count(), 0);
      await button(page, "Show my cards").click();
      assert.match((await page.locator(".hand").innerText()).replace(/\s+/g, " "), cards);
    }
    await takeTheScreen("<b>Ada</b>", /2 wool 0 grain 0 ore/);
    await button(page, "Offer a trade").click();
    await button(page, "You give: more wool").click();
    await button(page, "You get: more ore").click();
    await button(page, "Confirm").click();
    await takeTheScreen("Bo", /0 wool 0 grain 5 ore/);
    await button(page, "Make a counter-offer").click();
    await button(page, "You get: more wool").click();
    await button(page, "Confirm").click();
    await page.reload();
    await takeTheScreen("<b>Ada</b>", /2 wool/);
    await button(page, "Trade with Bo").click();
    await told(page, /<b>Ada<\/b>.*2 wool.*1 ore/);
  },
);

const mustDiscard = (game) => game.decisionFor(0)?.question.type === "discard";
withPage(
  "a discard takes as many cards as are owed",
  playedUntil({ seed: 6 }, mustDiscard),
  async (page) => {
    const owed = Number(/\d+/.exec(await page.locator(".controls h2").innerText()));
    for (let count = 0; count < owed; count++) {
      assert.ok(await button(page, "Confirm").isDisabled());
      await page.locator("[aria-label*=more]:enabled").first().click();
    }
    assert.equal(await page.locator("[aria-label*=more]:enabled").count(), 0);
    await button(page, "Confirm").click();
    await page
      .getByRole("log")
      .getByText(/^Ada discards/)
      .last()
      .waitFor();
  },
);

withPage("the keyboard alone places a settlement and a road, and resigns", null, async (page) => {
  await start(page, { players: 2 });
  await page.reload();
  const focused = () => page.locator(".spot:focus").getAttribute("aria-label");
  const first = await focused();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  const chosen = await focused();
  assert.notEqual(chosen, first);
  assert.ok((await page.locator(".target").count()) >= 2);
  await page.keyboard.press("Enter");
  await told(page, chosen.replace("build", "Ada builds"));
  await page.keyboard.press("Enter");
  await told(page, "Ada builds a road");
  await button(page, "Resign").press("Enter");
  await button(page, "Give up").press("Enter");
  await told(page, "Bo wins");
});

const isUnderWay = (game) => game.step > 100 && game.decisionFor(0)?.question.type === "roll";
withPage(
  "a game survives a reload and a file, which the command opens",
  playedUntil({ seed: 2 }, isUnderWay),
  async (page) => {
    const screen = () => page.locator(".table").innerText();
    const before = await screen();
    await page.reload();
    assert.equal(await screen(), before);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save").click(),
    ]);
    const file = await download.path();
    assert.match(String(execFileSync(CATAN, ["replay", file])), /not over/);

    const text = readFileSync(file, "utf8");
    const indented = JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n");
    for (const variant of [text, `\ufeff${indented}`, Buffer.from(`\ufeff${text}`, "utf16le")]) {
      await button(page, "Lobby").click();
      await upload(page, variant);
      assert.equal(await screen(), before);
    }

    await button(page, "Lobby").click();
    for (const [bad, cause] of [
      ["", /JSON/],
      [text.slice(0, 500), /JSON/],
      ['{"format": "catan-view"}', /catan-record/],
      [text.replace('"version":1', '"version":9'), /newer/],
      [text.replace('"type":"roll"', '"type":"end_turn"'), /moves\[\d+\]/],
    ]) {
      await upload(page, bad, "<i>bad.json");
      const message = await page.getByRole("alert").innerText();
      assert.match(message, /^<i>bad.json cannot be opened/);
      assert.match(message, cause);
      await button(page, "Close").click();
    }
    await button(page, "Back to your game").click();
    assert.equal(await screen(), before);
  },
);

withPage(
  "a save and a file of the command open too",
  new Game({ board: "beginner" }).toJson(),
  async (page) => {
    await button(page, "Roll the dice").waitFor();
    const file = join(site.folder, "play.json");
    execFileSync(CATAN, ["play", "--seat", "2", "--seed", "1", "--save", file], {
      input: "quit\n",
    });
    await button(page, "Lobby").click();
    await upload(page, readFileSync(file));
    await page.getByRole("heading", { name: "Place a settlement" }).waitFor();
    assert.equal(await step(page), 4);
  },
);

withPage("the lobby offers the 6th edition, and the game speaks its words", null, async (page) => {
  await page.getByLabel(/^Edition/).selectOption("6");
  await page.getByRole("checkbox", { name: /^Harbors of Catan/ }).waitFor();
  await start(page);
  assert.match(await page.locator(".hand").innerText(), /wood.*wheat/s);
});
