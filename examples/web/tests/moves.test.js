// The controls, where a move has more to it than a button and a place.

import assert from "node:assert/strict";
import { after } from "node:test";
import { Game } from "catan-engine";
import { button, PHONE, serve, step, told } from "./page.js";
import { LABELS, playedUntil, scene } from "./scenes.js";

const site = await serve();
after(() => site.close());
const { withPage } = site;

const mayPlay = (type) => (game) => game.legalActionsFor(0).some((it) => it.type === type);

withPage("Escape goes back from the board", scene([{ brick: 1, lumber: 1 }]), async (page) => {
  await button(page, /^Build a road/).press("Enter");
  await page.locator(".spot:focus").press("Escape");
  await button(page, "End the turn").waitFor();
});

withPage(
  "a double click rolls, and does not end the turn",
  new Game({ board: "beginner", seed: 1 }).toJson(),
  async (page) => {
    await button(page, "Roll the dice").dblclick({ delay: 50 });
    await button(page, "End the turn").waitFor();
    assert.equal(await step(page), 1);
  },
);

const hasGold = (game) => game.counter(0, "gold") > 0 && mayPlay("buy_gold")(game);
withPage(
  "gold is shown, bought with open eyes, and offered",
  playedUntil({ seed: 4, modules: ["rivers"] }, hasGold),
  async (page) => {
    const gold = page.locator(".hand li", { hasText: "gold" });
    assert.ok(await gold.locator("svg").evaluate((it) => it.getBBox().width > 0));
    const before = await step(page);
    await button(page, "Trade cards for gold").click();
    await button(page, /^Trade \w+ for 1 gold/).waitFor();
    assert.equal(await step(page), before);
    await button(page, "Back").click();
    await button(page, "Offer a trade").click();
    await button(page, "You give: more gold").click();
    await button(page, "You get: more ore").click();
    await button(page, "Confirm").click();
    await told(page, "Ada offers 1 gold for 1 ore");
  },
);

/** Ada has rolled. Two ships lie at her harbor, and the first has a settler aboard. */
function twoShips() {
  const ada = {
    harbor_settlements: [{ corner: [1, -3, "S"] }],
    first_ship: { edge: [1, -2, "NW"], freight: "settler" },
    second_ship: { edge: [1, -2, "NW"] },
  };
  const position = { seats: [ada, {}, {}, {}], rolled: true };
  const game = new Game({ modules: ["explorers_and_pirates"], board: "land_ho", position });
  return game.record().withAgents(LABELS).toJson();
}

withPage(
  "ships are chosen, sailed and unloaded, until the phase ends",
  twoShips(),
  async (page) => {
    await button(page, "End the action phase").dblclick({ delay: 50 });
    await button(page, "End the movement phase").waitFor();
    await button(page, "Have the first ship carry nothing").click();
    await button(page, "Have the second ship carry a settler").click();
    await button(page, /^sail the first ship to 9-sea, or sail the second/).click();
    await button(page, /^Sail the second ship/).click();
    await page.getByText("second ship: 3 steps").waitFor();
    await button(page, /^Land the settler of the second ship/).click();
    await told(page, "Ada builds a settlement");
    await button(page, "End the movement phase").click();
    await told(page, "Bo's turn");
  },
);

withPage("a late hint is not shown", scene([{ grain: 2, ore: 3 }]), async (page) => {
  // The worker gets its jobs only once the second hint has been asked for.
  await page.evaluate(() => {
    const [post, jobs] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (...job) {
      if (jobs.push(job) === 2) for (const it of jobs) post.apply(this, it);
    };
  });
  await button(page, "Hint").click();
  await button(page, /^Build a city/).click();
  await page.locator(".spot").click();
  await button(page, "Hint").click();
  assert.match(await page.locator(".hint button").first().innerText(), /^End the turn/);
});

withPage("a blank name gets a number", scene([], ["  (person)", " (passive)"]), async (page) => {
  await page.locator(".sheets li").first().waitFor();
  assert.deepEqual(await page.locator(".sheets bdi").allInnerTexts(), ["Player 1", "Player 2"]);
});

const LONG = "W".repeat(24);
const OFFER = { type: "offer_trade", give: { wool: 1 }, get: { ore: 1 } };
withPage(
  "a long name fits on a phone",
  scene([{ wool: 1 }, { ore: 1 }], [`${LONG} (passive)`, "Bo (person)", "Cy (passive)"], [OFFER]),
  async (page) => {
    await page.setViewportSize(PHONE.viewport);
    await button(page, "Accept the offer").waitFor();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
);

withPage("a move within one frame does not trip a bot", scene([{ wool: 1 }]), async (page) => {
  await button(page, "Offer a trade").click();
  await button(page, "You give: more wool").click();
  await button(page, "You get: more ore").click();
  await page.evaluate(async () => {
    for (const words of ["Confirm", "Cancel the offer"]) {
      [...document.querySelectorAll("button")].find((it) => it.textContent === words).click();
      await new Promise(queueMicrotask);
    }
  });
  // The worker answers in order, so by now it has answered for the bot.
  await button(page, "Hint").click();
  await page.locator(".hint button").first().waitFor();
  assert.deepEqual(await page.getByRole("alert").allInnerTexts(), []);
});
