import assert from "node:assert/strict";
import { test } from "node:test";
import * as catan from "catan-engine";
import { played, scene } from "./scenes.js";

const { Agent, CatanError, Game, IllegalAction, Tracker, Wording } = catan;

function thrown(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail(`${call} throws nothing`);
}

test("a refusal has its code and its fields, and can be sent and told", () => {
  const error = thrown(() =>
    scene({ grain: 2, ore: 1 }).apply({ type: "build_city", corner: [0, 0, "N"] }),
  );
  assert.ok(
    error instanceof IllegalAction && error instanceof CatanError && error instanceof Error,
  );
  assert.deepEqual([error.code, error.need, error.have], ["cannot_afford", 3, 1]);
  const sent = JSON.parse(JSON.stringify(error));
  assert.deepEqual(sent, {
    code: "cannot_afford",
    seat: 0,
    purchase: "city",
    resource: "ore",
    need: 3,
    have: 1,
  });
  assert.equal(new Wording().tellError(sent), error.message);
});

test("an error names its cause", () => {
  const game = scene({});
  for (const [call, code, words] of [
    [() => new Game({ board: "spirl" }), "invalid_config", /board.*expected one of: spiral/],
    [() => new Game({ seed: 2 ** 60 }), "invalid_value", /bigint or a string/],
    [() => new Game({ seed: -1n }), "invalid_config", /seed.*from 0/],
    [() => new Game(4), "invalid_config", /expected an object/],
    [() => Game.fromJson("{"), "invalid_save", /not JSON/],
    [() => Game.fromJson({}), "invalid_value", /expected JSON text/],
    [() => Game.fromJson(" ".repeat(9 << 20)), "too_large", /limit/],
    [() => game.apply({ type: "fly" }), "invalid_action", /unknown action "fly"/],
    [() => game.apply({ type: "end_turn" }, null), "invalid_value", /seat.*null/],
    [() => game.apply({ type: "end_turn" }, Number.NaN), "invalid_value", /NaN/],
    [() => game.apply({ type: "end_turn" }, 5), "no_such_seat", /no seat 5/],
    [() => game.view(3), "no_such_seat", /no seat 3/],
    [() => game.payouts(13), "invalid_value", /2 to 12/],
    [() => new Agent("clever"), "invalid_value", /expected one of: random/],
    [() => new Agent("random").choose(game), "invalid_value", /expected a View/],
    [
      () => new Wording([], { event: { rolled: "{who}" } }),
      "invalid_wording",
      /unknown slot "who"/,
    ],
  ]) {
    const error = thrown(call);
    assert.equal(error.code, code, `${call}`);
    assert.match(error.message, words);
  }
  const error = thrown(() => catan.checkConfig({ players: 3, modules: ["catan_for_two"] }));
  assert.equal(error.conflict.code, "module_players");
  assert.equal(new Wording().tellError(error), "Catan for Two is for 2 players, not 3");
});

test("no argument of any call throws anything else, or changes the game", () => {
  const game = played(40);
  const [before, view] = [game.toJson(), game.view(0)];
  const circle = {};
  circle.circle = circle;
  let deep = [];
  for (let depth = 0; depth < 100_000; depth++) deep = [deep];
  const odd = [undefined, null, -1, 1.5, 7, 255, 256, Number.NaN, 2n ** 70n, "", "\ud800\n", true];
  odd.push([], [200, 0], [0, 0, "X"], {}, { type: 1 }, circle, deep, Symbol("s"), () => 0, view);

  const methods = (it) =>
    [Object.getPrototypeOf(it), ...(it instanceof catan.Table ? [catan.Table.prototype] : [])]
      .flatMap((kind) => Object.entries(Object.getOwnPropertyDescriptors(kind)))
      .filter(([name, { value }]) => typeof value === "function" && name !== "constructor")
      // These take no time to refuse, but much to succeed, or are meant to change the game.
      .filter(([name]) => !/^(undo|reseed|reset|analyze|toHtml|evaluate)$/.test(name))
      .map(([name]) => [name, (...given) => it[name](...given)]);
  const objects = [
    game,
    view,
    game.record(),
    new Agent("random"),
    new Tracker(view),
    new Wording(),
  ];
  const functions = Object.entries({ ...catan, ...catan.geometry }).filter(
    ([name, it]) => /^[a-z]/.test(name) && typeof it === "function" && name !== "catalog",
  );
  const classes = [Game, Agent, Tracker, Wording].map((It) => [
    It.name,
    (...given) => new It(...given),
  ]);
  let refusals = 0;
  for (const [name, call] of [...objects.flatMap(methods), ...functions, ...classes]) {
    const arity = /^(to(Json|Text)|catalog|events|replay|moves|record|map|options)$/.test(name)
      ? 1
      : odd.length;
    for (const given of odd.slice(0, arity).flatMap((it) => [[it], [0, it]])) {
      try {
        call(...given);
      } catch (error) {
        assert.ok(error instanceof CatanError && error.code !== "panic", `${name}: ${error.stack}`);
        refusals++;
      }
    }
  }
  assert.ok(refusals > 1000);
  assert.equal(game.toJson(), before);
  assert.ok(game.apply(game.legalActions()[0]).length > 0);
});
