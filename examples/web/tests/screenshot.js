// Usage: screenshot.js FILE. Takes the picture that the README shows.

import { button, serve, upload } from "./page.js";
import { playedUntil } from "./scenes.js";

const mayBuild = (game) =>
  game.step > 250 &&
  game.turn === 0 &&
  game.dice &&
  game.legalActionsFor(0).some((it) => it.type === "build_road");

const site = await serve();
const page = await site.open();
await upload(page, playedUntil({ seed: 5 }, mayBuild));
await button(page, /^Build a city/).hover({ force: true });
await page.screenshot({ path: process.argv[2] });
await site.close();
