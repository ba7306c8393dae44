// What the browser keeps between visits.

import assert from "node:assert/strict";
import { after } from "node:test";
import { button, serve, start, step, told, upload } from "./page.js";
import { scene } from "./scenes.js";

const site = await serve();
after(() => site.close());
const { withPage } = site;

withPage("unfit settings give way to the usual ones", null, async (page) => {
  await page.getByLabel("3 players", { exact: true }).check();
  const draft = JSON.parse(await page.evaluate(() => localStorage["catan.lobby"]));
  for (const unfit of [
    null,
    {},
    { ...draft, modules: ["gone"] },
    { ...draft, players: draft.players.map(() => ({ name: "Ada", agent: "gone" })) },
    { ...draft, options: { victory_point_target: [] } },
  ]) {
    await page.evaluate((text) => {
      sessionStorage.clear();
      for (const name of ["lobby", "pace"]) localStorage[`catan.${name}`] = text;
    }, JSON.stringify(unfit));
    await page.reload();
    assert.ok(await page.getByLabel("4 players", { exact: true }).isChecked());
  }
  await button(page, "Start the game").click();
  assert.equal(await page.locator("nav :checked").innerText(), "Normal");
});

withPage("without storage there is one warning, and the game goes on", null, async (page) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await button(page, "Start the game").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
  await start(page);
  await page.getByText("does not keep the game").waitFor();
  await button(page, "Close").click();
  await page.locator(".spot").first().click();
  await told(page, "Ada builds a settlement");
  assert.equal(await page.getByRole("alert").count(), 0);
});

withPage("each tab keeps its own game", scene([{ grain: 2, ore: 3 }]), async (page) => {
  await button(page, /^Build a city/).click();
  await page.locator(".spot").click();
  const other = await page.context().newPage();
  await other.goto(page.url());
  assert.equal(await step(other), 1);
  await button(other, "Lobby").click();
  await upload(other, scene([]));
  assert.equal(await step(other), 0);
  await page.reload();
  assert.equal(await step(page), 1);
  // A reload is no move, so the last game is still the other tab's.
  await other.evaluate(() => sessionStorage.clear());
  await other.reload();
  assert.equal(await step(other), 0);
  await other.close();
});
