// node fuzz.js SECONDS [SEED]: hands values of any shape to every function of the package.

import assert from "node:assert/strict";
import * as catan from "catan-engine";
import fc from "fast-check";
import { played } from "./scenes.js";

const { Agent, CatanError, Game, GameRecord, Tracker, View, Wording } = catan;
const [seconds, seed] = process.argv.slice(2).map(Number);

const catalog = catan.catalog();
const GAMES = [[], ["cities_and_knights"], ["seafarers"], ["fishermen", "event_cards"]].flatMap(
  (modules) => [3, 60, 201].map((steps) => played(steps, { modules }).copy({ history: false })),
);

/** One object of each class. The record is short, so that its page and its analysis are quick. */
function objects(start) {
  const game = start.copy();
  game.apply(game.legalActions()[0]);
  const view = game.view(game.toMove);
  const [agent, tracker] = [new Agent("heuristic"), new Tracker(view)];
  return { game, view, record: game.record(), agent, tracker, wording: new Wording() };
}

/** Values that some call accepts, in groups that are drawn equally often. */
function soundValues({ game, view, record, tracker, ...others }) {
  const [actions, refusal] = [view.legalActions(), { code: "no_such_seat", seat: 5 }];
  const documents = [game, view, record, tracker].map((it) => it.toJson());
  return [
    [0, 1, 2, 3, 6, null, undefined],
    actions,
    record.events(),
    [game.hexes()[0], game.corners()[9], game.edges()[9], game.bank, actions.slice(0, 3)],
    [game.decision, game.decision.question, refusal, ...view.options().slice(0, 3)],
    [game.config(), { board: game.map() }, { ...game.config(), position: game.position() }],
    [{ ticket: game.ticket(view.seat) }, { history: false }, { among: actions.slice(0, 2) }],
    [{ names: ["Ada", "Bo"] }, ["Ada", "Bo", "Cy", "Di"], { event: catalog.templates.event }],
    ["ore", "city", "knight", "longest_road", "manual", "NE", "random", view.describe(actions[0])],
    [game, view, record, tracker, ...Object.values(others)],
    documents.map((it) => JSON.parse(it)),
  ];
}

const SOUND = GAMES.map((game) => soundValues(objects(game)));
const circle = {};
circle.circle = circle;

const wild = fc.oneof(
  fc.integer({ min: -130, max: 260 }),
  fc.constantFrom(Symbol("s"), () => 0, circle, "\ud800\n", 2 ** 31, 2 ** 32, 2n ** 64n),
  fc.anything({
    maxDepth: 2,
    stringUnit: "binary",
    key: fc.oneof(fc.string(), fc.constantFrom("type", "seed", "toJSON", "__proto__", "\ud800")),
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withSet: true,
    withSparseArray: true,
    withTypedArray: true,
  }),
);

/** A copy of `value` with `part` at the end of a path. */
function grafted(value, [step, ...path], part) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return part;
  const key = keys[step % keys.length];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: grafted(value[key], path, part) });
}

const index = fc.noBias(fc.nat(9999));
const argument = fc.record({
  group: index,
  item: index,
  change: fc.option(fc.tuple(fc.array(index, { maxLength: 5 }), wild), { freq: 2 }),
  asText: fc.noBias(fc.nat(7)).map((it) => it === 0),
});

function made({ group, item, change, asText }, sound) {
  const pick = (list, at) => list[at % list.length];
  const whole = pick(pick(sound, group), item);
  const value = change ? grafted(whole, ...change) : whole;
  try {
    return asText ? JSON.stringify(value) : value;
  } catch {
    return value;
  }
}

function methodsOf(object) {
  const kind = Object.getPrototypeOf(object);
  if (kind === Object.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(kind))
    .filter(([name, { value }]) => name !== "constructor" && value?.length > 0)
    .map(([name]) => name);
  return [...own, ...methodsOf(kind)];
}

/** Each call that takes an argument, by its name. */
const CALLS = new Map([
  ...Object.entries(objects(GAMES[0])).flatMap(([owner, object]) =>
    methodsOf(object).map((name) => [`${owner}.${name}`, (all, it) => all[owner][name](...it)]),
  ),
  ...Object.entries({ ...catan, ...catan.geometry })
    .filter(([name, value]) => /^[a-z]/.test(name) && typeof value === "function")
    .map(([name, call]) => [name, (_, it) => call(...it)]),
  ...[Game, Agent, Tracker, Wording].map((It) => [`new ${It.name}`, (_, it) => new It(...it)]),
  ...[Game, View, GameRecord, Tracker].map((It) => [
    `${It.name}.fromJson`,
    (_, it) => It.fromJson(...it),
  ]),
  ["game.reseed", ({ game }, it) => game.reseed(...it)],
  ["game.reset", ({ game }, it) => game.reset(...it)],
  ["view.sample", ({ view }, it) => view.sample(...it)],
  // A large budget is no fault, but takes long.
  ["record.analyze", ({ record }, [it]) => record.analyze({ ...it, budget: 1 })],
]);

let [runs, refusals] = [0, 0];

function check(start, calls) {
  const all = objects(GAMES[start]);
  const state = () => [all.game.key(), all.game.step, all.tracker.toJson()];
  for (const [name, recipes] of calls) {
    const [before, given] = [state(), recipes.map((it) => made(it, SOUND[start]))];
    let result;
    runs++;
    try {
      result = CALLS.get(name)(all, given);
    } catch (error) {
      if (!(error instanceof CatanError) || error.code === "panic") throw error;
      refusals++;
      assert.ok(error.message && JSON.stringify(error) && all.wording.tellError(error));
      assert.deepEqual(state(), before);
    }
    if (result?.constructor.fromJson) {
      assert.equal(result.constructor.fromJson(result.toJson()).toJson(), result.toJson());
    }
    if (result && name === "parseAction") {
      assert.deepEqual(catan.parseAction(all.view.describe(result)), result);
    }
  }
  all.game.checkInvariants();
}

const call = fc.tuple(
  fc.noBias(fc.constantFrom(...CALLS.keys())),
  fc.array(argument, { minLength: 1, maxLength: 3 }),
);
const calls = fc.array(call, { maxLength: 60, size: "max" });
fc.assert(fc.property(fc.nat(GAMES.length - 1), calls, check), {
  numRuns: Number.POSITIVE_INFINITY,
  interruptAfterTimeLimit: 1000 * seconds,
  ...(seed !== undefined && { seed }),
});
console.log(`${runs} runs, of which ${refusals} were refused`);
