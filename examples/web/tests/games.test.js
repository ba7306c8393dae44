// Whole games by clicking.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { GameRecord } from "catan-engine";
import { button, DESKTOP, PHONE, play, serve, start } from "./page.js";

const site = await serve();
after(() => site.close());

for (const [name, device, choices] of [
  ["the base game", DESKTOP, {}],
  ["Cities & Knights", DESKTOP, { players: 3, modules: ["Cities & Knights"] }],
  [
    "Seafarers, on a phone",
    PHONE,
    { players: 3, modules: ["Seafarers"], board: "The Fog Islands" },
  ],
  [
    "Explorers & Pirates, on a phone",
    PHONE,
    { players: 3, modules: ["Explorers & Pirates"], board: "Pirate Lairs" },
  ],
  [
    "Barbarian Attack with Cities & Knights, and two people",
    DESKTOP,
    { players: 3, people: 2, modules: ["Barbarian Attack", "Cities & Knights"] },
  ],
]) {
  test(name, async () => {
    const page = await site.open(device);
    await start(page, choices);
    await play(page);
    const record = GameRecord.fromJson(await page.evaluate(() => localStorage["catan.game"]));
    const winner = record.agents[record.replay().winner].split(" ")[0];
    assert.equal(await page.locator(".controls h2").innerText(), `${winner} wins`);
    assert.ok(record.moves().filter((move) => move.seat === 0).length > 20);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    if (choices.modules === undefined) {
      await button(page, "Analyze the game").click();
      await page
        .frameLocator("iframe")
        .getByText(`${winner} wins`)
        .first()
        .waitFor({ state: "attached", timeout: 300_000 });
    }
    assert.deepEqual([await page.getByRole("alert").count(), page.faults], [0, []]);
    await page.close();
  });
}
