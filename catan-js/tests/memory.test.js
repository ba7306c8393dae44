import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Agent, Tracker, Wording } from "catan-engine";
import { played } from "./scenes.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

test("one long loop frees what it drops, and what it keeps plays on as before", () => {
  const game = played(600);
  const [view, record, listed] = [game.view(0), game.record(), game.legalActions()];
  const [agent, tracker, wording] = [
    new Agent("random", 1),
    new Tracker(view),
    new Wording(["Ada"]),
  ];
  const analysis = played(3).record().analyze({ budget: 0 });
  const state = () => [
    [
      game.toJson(),
      game.moves(),
      view.toJson(),
      record.toJson(),
      tracker.toJson(),
      analysis.toText(),
    ],
    [
      agent.copy().choose(game.view(game.toMove)),
      wording.tellSeats(0),
      game.copy().apply(listed[0]),
    ],
  ];
  const before = state();

  // Each copy has 600 moves of more than 40 bytes, so these come to more than 1,000 MB.
  for (let count = 0; count < 45_000; count++) game.copy();
  collect();
  assert.ok(process.memoryUsage().rss < 600e6, `${process.memoryUsage().rss} bytes are in use`);
  assert.deepEqual(state(), before);
});
