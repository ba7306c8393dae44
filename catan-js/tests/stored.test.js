// What the native engine stored opens here, has the same future, and fits the schemas.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import Ajv from "ajv";
import { Game, GameRecord, View } from "catan-engine";
import { played, stored } from "./scenes.js";

// The tests in compat/ open every sample. This build is slow, and has the same core.
const SAMPLES = stored().filter((_, at) => at % 4 === 0);
const RARE = stored(".questions").map((it) => it.moment);
const MOMENTS = [...SAMPLES.flatMap((it) => it.moments), ...RARE];

/** `now`, without the keys that have been added since `then`. */
function within(now, then) {
  if (Array.isArray(now) && Array.isArray(then)) return now.map((it, at) => within(it, then[at]));
  if (typeof now !== "object" || typeof then !== "object" || !now || !then) return now;
  return Object.fromEntries(Object.keys(then).map((key) => [key, within(now[key], then[key])]));
}

function assertHolds(now, then) {
  assert.deepEqual(within(now, then), then);
}

/** A save follows today's rules, but a record those of its revision. */
function byRevision(save, revision) {
  const { format: _, version, config, ...moment } = JSON.parse(save);
  const record = { format: "catan-record", version, config, rules_revision: revision, moves: [] };
  return GameRecord.fromJson(JSON.stringify({ ...record, start: moment, end: moment })).replay();
}

function assertFuture(game, moment) {
  const view = View.fromJson(moment.view);
  assert.equal(game.view(view.seat).toJson(), view.toJson());
  for (const { action, events } of moment.future) assertHolds(game.apply(action), events);
}

test("a config with its seed, map or position starts the same game", () => {
  assert.ok(SAMPLES.length > 50);
  for (const { config, save } of SAMPLES.flatMap((it) => it.starts)) {
    assertHolds(JSON.parse(new Game(config).toJson()), JSON.parse(save));
  }
});

test("saves and views open, and play on alike", () => {
  for (const { save } of MOMENTS) {
    assertHolds(JSON.parse(Game.fromJson(save).toJson()), JSON.parse(save));
  }
  for (const moment of RARE) assertFuture(Game.fromJson(moment.save), moment);
  for (const { moments, record } of SAMPLES) {
    const revision = JSON.parse(record).rules_revision;
    for (const moment of moments) assertFuture(byRevision(moment.save, revision), moment);
  }
});

test("records replay, and play on alike", () => {
  for (const { record, end } of SAMPLES) assertFuture(GameRecord.fromJson(record).replay(), end);
});

test("the stored files and today's fit their JSON Schemas, and a faulty one does not", () => {
  const steps = MOMENTS.flatMap((it) => it.future);
  const game = played(300, { options: { listed_offers: 2 } });
  const files = {
    save: [...MOMENTS.map((it) => it.save), game.toJson()].map((it) => JSON.parse(it)),
    view: [...MOMENTS.map((it) => it.view), game.view(0).toJson()].map((it) => JSON.parse(it)),
    record: [...SAMPLES.map((it) => it.record), game.record().toJson()].map((it) => JSON.parse(it)),
    config: SAMPLES.flatMap((it) => it.starts).map((it) => it.config),
    action: steps.map((it) => it.action),
    event: steps.flatMap((it) => it.events),
    map: MOMENTS.map((it) => Game.fromJson(it.save).map()),
    position: [game.position()],
  };
  for (const [format, all] of Object.entries(files)) {
    const schema = createRequire(import.meta.url)(`catan-engine/schemas/${format}.json`);
    const fits = new Ajv({ strictTypes: false }).compile(schema);
    const different = new Map(all.map((file) => [JSON.stringify(file), file]));
    for (const file of different.values())
      assert.ok(fits(file), `${format}: ${JSON.stringify(fits.errors)}`);
    assert.ok(!fits({ ...all[0], turn: "first" }), format);
  }
});
