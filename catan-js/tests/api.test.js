import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as catan from "catan-engine";
import { played, ROOT, scene } from "./scenes.js";

const { Agent, Game, GameRecord, IllegalAction, Tracker, View, Wording, geometry } = catan;
const equal = assert.deepEqual;

test("the package has the engine's version", () => {
  const { version } = JSON.parse(readFileSync(`${ROOT}catan-js/package.json`));
  assert.ok(readFileSync(`${ROOT}Cargo.toml`, "utf8").includes(`\nversion = "${version}"`));
});

test("a seed is a bigint, a string or a number, and without one each game differs", () => {
  const save = (seed) => new Game({ seed }).toJson();
  equal([save("7"), save(7)], [save(7n), save(7n)]);
  equal(save(2n ** 64n - 1n), save("18446744073709551615"));
  assert.notEqual(save(2n ** 64n - 1n), save(2n ** 64n - 2n));
  assert.notEqual(save(undefined), save(undefined));
  equal(new Game({ SEED: 7 }).toJson(), save(7));
});

test("JSON.stringify writes what toJson does, even with the largest seed", () => {
  const game = new Game({ board: "beginner", seed: 2n ** 64n - 1n });
  game.apply({ type: "roll" });
  for (const it of [game, game.view(1), game.record(), new Tracker(game.view(1))]) {
    equal(it.constructor.fromJson(JSON.stringify(it)).toJson(), it.toJson());
  }
  const analysis = game.record().analyze({ budget: 0 });
  equal(JSON.parse(JSON.stringify({ analysis })), { analysis: JSON.parse(analysis.toJson()) });
});

test("the queries of a new game say what the rulebook does", () => {
  const game = new Game({ players: 4, board: "beginner" });
  for (const table of [game, game.view(0)]) {
    equal(
      [table.players, table.seats, table.modules, table.chance],
      [4, [0, 1, 2, 3], [], "seeded"],
    );
    equal(table.resources, ["brick", "lumber", "wool", "grain", "ore"]);
    equal(table.config(), {
      players: 4,
      modules: [],
      board: "beginner",
      options: {},
      chance: "seeded",
    });
    equal(table.purchases, ["road", "settlement", "city", "development_card"]);
    equal(
      [table.cost("city"), table.cost("road", 1)],
      [
        { grain: 2, ore: 3 },
        { brick: 1, lumber: 1 },
      ],
    );
    equal([table.turn, table.toMove, table.waitingOn, table.step], [0, 0, [0], 0]);
    equal(table.decision, { seat: 0, question: { type: "roll" }, count: 1 });
    equal([table.decisionFor(0), table.decisionFor(1)], [table.decision, null]);
    equal([table.dice, table.offers, table.rejectedBy, table.resigned], [null, [], [], []]);
    equal(
      [table.isOver, table.outcome, table.winner, table.lastStepRevealed],
      [false, null, null, false],
    );
    equal(
      [table.holder("longest_road"), table.publicVictoryPoints(1), table.roadLength(1)],
      [null, 2, 1],
    );
    equal(
      [table.handSize(1), table.tradeRates(0).ore, table.counter(null, "deck_size")],
      [3, 4, 25],
    );
    equal(
      Object.values(table.bank).reduce((a, b) => a + b),
      5 * 19 - 12,
    );
    equal(
      [table.hexes(), table.corners(), table.edges()].map((it) => it.length),
      [19, 54, 72],
    );
    equal([table.map().harbors.length, table.indexOf([0, 0]), table.indexOf([9, 9])], [9, 9, null]);
    equal(table.tile(table.robber), {
      hex: [0, 0],
      terrain: "desert",
      numbers: [],
      resource: null,
      is_land: true,
    });
    equal([table.tile([9, 9]), table.pieces().length], [null, 17]);
    equal(table.production([0, -1, "N"]), { brick: 5, wool: 1, ore: 3 });
    equal([table.points(1), table.victoryPoints(1)], [{ settlements: 2 }, 2]);
  }
});

test("actions and events are frozen plain objects, and any equal object serves as well", () => {
  const [game, twin] = [0, 1].map(() => scene({ grain: 2, ore: 3 }));
  const [city] = game.legalActions();
  equal(city, { type: "build_city", corner: [0, 0, "N"] });
  assert.throws(() => city.corner.push(1), TypeError);
  const events = game.apply(city);
  equal(events[0], { type: "paid", seat: 0, cards: { grain: 2, ore: 3 } });
  equal(twin.apply(structuredClone(city), 0), events);
  equal([catan.placeOf(city), catan.isChance(city)], [[0, 0, "N"], false]);
  equal(catan.parseAction(game.view(0).describe(city)), city);
  equal(game.payouts(6), [
    { hex: [0, -1], corner: [0, 0, "N"], seat: 0, cards: { brick: 2 }, picks: 0 },
  ]);
});

test("a view and its events hide what the seat may not know", () => {
  const game = scene({ wool: 1, grain: 1, ore: 1 });
  const drew = game.apply({ type: "buy_development_card" }).find((it) => it.type === "drew");
  equal([catan.seenBy(drew, 0), catan.seenBy(drew, null)], [drew, { type: "drew", seat: 0 }]);
  equal(
    [game.held(0, drew.card), game.view(0).held(drew.card), game.view(1).held(drew.card)],
    [1, 1, 0],
  );
  const view = View.fromJson(game.view(1).toJson());
  equal(
    [view.seat, view.hand(), view.shownHand(), game.view().seat],
    [1, game.hand(1), null, null],
  );
  equal(view.sample(3).view(1).toJson(), view.toJson());
  equal([view.legalActions(), game.legalActionsFor(0)], [[], [{ type: "end_turn" }]]);
  assert.match(view.toText(), /You hold 1 wool/);
});

test("a request with a late, missing or malformed ticket is refused", () => {
  const game = scene({});
  const [end, ticket] = [{ type: "end_turn" }, game.ticket(0)];
  for (const request of [{ ticket: ticket + 1 }, { ticket: "x" }, {}, null]) {
    assert.throws(() => game.apply(end, 0, request), { code: "stale_ticket", seat: 0 });
  }
  game.apply(end, 0, { ticket });
  assert.throws(() => game.checkTicket(0, ticket), IllegalAction);
});

test("copies, undo, records and manual chance", () => {
  const game = played(120);
  const [copy, bare, before] = [game.copy(), game.copy({ history: false }), game.toJson()];
  equal([copy.moves().length, bare.moves(), bare.undo(), bare.key()], [120, [], null, game.key()]);
  const [action] = game.legalActions();
  equal(game.apply(action), copy.apply(action));
  equal([game.undo().action, game.toJson()], [action, before]);
  const record = GameRecord.fromJson(game.record().withAgents(["a", "b", "c", "d"]).toJson());
  equal(
    [record.agents, record.moves(), record.start().step],
    [["a", "b", "c", "d"], game.moves(), 0],
  );
  equal([record.end().toJson(), record.replay().toJson()], [before, before]);
  equal(record.events()[0].piece, "settlement");
  equal(new Game({ position: game.position() }).hand(2), game.hand(2));
  game.checkInvariants();
  bare.reseed(5);
  assert.notEqual(bare.toJson(), before);
  game.reset(1);
  equal(game.toJson(), record.start().toJson());

  const manual = new Game({ board: "beginner", chance: "manual" });
  manual.apply({ type: "roll" });
  equal([manual.toMove, manual.isOver], [null, false]);
  equal(manual.chanceOutcomes()[0], [{ type: "dice", dice: [1, 1] }, 1 / 36]);
  equal(manual.setChance("seeded")[0].type, "rolled");
});

test("a client has its buttons, targets and sentences", () => {
  const game = scene({ grain: 2, ore: 1 }, { development_cards: { knight: 1 } });
  const [view, wording] = [game.view(0), new Wording(["Ada", "Bo"], { resource: { ore: "Erz" } })];
  const [city] = view.options();
  equal(
    [wording.tellOption(city), wording.tellCards(city.price)],
    ["build a city", "2 grain and 3 Erz"],
  );
  equal(wording.tellError(city.refusal, view), "a city needs 3 Erz; Ada has 1");
  equal(view.targets({ type: "play_knight" }).length, 18);
  equal([wording.tellSeats(0), wording.tellSeats([1, 2])], ["Ada", "Bo and seat 2"]);
  equal(
    [wording.tellPlace([0, 0], game), wording.tellQuestion({ type: "roll" })],
    ["the desert", "roll the dice"],
  );
  equal(wording.tellDecision(view.decision), "build, trade or end the turn");
  equal(wording.tellAction({ type: "end_turn" }), "end the turn");
  equal(wording.tellEvent(game.apply({ type: "resign" }, 1)[0]), "Bo resigns");
  equal([wording.notes(game, 1), wording.word("resource", "ore")], [["has resigned"], "Erz"]);
  equal(
    [wording.catalog().templates.resource.ore, catan.catalog().players],
    ["Erz", [2, 3, 4, 5, 6]],
  );
  equal(new catan.Wording([], {}, 6).word("card", "year_of_plenty"), "Invention");
  const [target] = catan.settings({ modules: ["harbormaster"] });
  equal([target.name, target.default, target.least], ["victory_point_target", 11, 3]);
});

test("agents play a game, a tracker counts it, and it is analyzed and drawn", () => {
  const game = new Game({ players: 2, seed: 3, options: { victory_point_target: 4 } });
  const agents = [new Agent("heuristic"), new Agent("random", 1n)];
  const tracker = new Tracker(game.view(0));
  for (let seat; !game.isOver; ) {
    seat = game.toMove;
    for (const event of game.apply(agents[seat].choose(game.view(seat)), seat)) {
      tracker.observe(catan.seenBy(event, 0));
      agents[0].observe(catan.seenBy(event, 0));
    }
  }
  // With two players, every theft is seen.
  const kept = Tracker.fromJson(tracker.copy().toJson());
  equal([kept.seat, kept.seats, kept.expected(1)], [0, [0, 1], game.hand(1)]);
  equal(kept.bounds(1, ["ore"]), { ore: [game.hand(1).ore, game.hand(1).ore] });
  equal(
    [kept.sample(game.view(0), 1).hand(1), kept.cards.includes("knight")],
    [game.hand(1), true],
  );

  const analysis = game.record().analyze({ budget: 0, seed: 1n });
  equal([analysis.chances.at(-1)[game.winner], analysis.decisions.length], [1, game.step]);
  assert.ok(analysis.turningPoints.length + analysis.costliestMoves.length > 0);
  assert.match(analysis.toText(), /seat/);
  const style = { names: ["<Ada>"] };
  for (const page of [
    analysis.toHtml(style),
    game.record().toHtml(style),
    game.toSvg(0, style),
    game.view(1).toSvg(style),
  ]) {
    assert.ok(page.includes("&lt;Ada&gt;") && !page.includes("<Ada>"));
  }
});

test("an agent takes a win, keeps to what it is given, and rates a position", () => {
  const seats = [
    {
      settlements: [
        [0, 0, "N"],
        [0, 0, "S"],
      ],
      hand: { grain: 2, ore: 3 },
    },
    {},
  ];
  const game = new Game({
    players: 2,
    position: { seats, rolled: true },
    options: { victory_point_target: 3 },
  });
  const [agent, view] = [new Agent("search:50").copy(), game.view(0)];
  agent.recall(game.record(), 0);
  equal(
    [agent.name, agent.choose(view).type, agent.evaluate(view).actions[0][1]],
    ["search", "build_city", 1],
  );
  equal(agent.choose(view, { among: [{ type: "end_turn" }] }), { type: "end_turn" });
});

test("geometry and Pioneers files", () => {
  equal(
    [geometry.pixel([0, 0, "N"]), geometry.neighbor([0, 0], "E")],
    [
      [0, -1],
      [1, 0],
    ],
  );
  equal(geometry.hexes([0, 0, "N"]), [
    [0, -1],
    [1, -1],
    [0, 0],
  ]);
  equal(
    [geometry.corner([0, 0, "SE"]), geometry.edge([0, 0, "E"])],
    [
      [0, 1, "N"],
      [1, 0, "W"],
    ],
  );
  equal(
    [geometry.corners, geometry.edges, geometry.neighbors].map((it) => it([0, 0]).length),
    [6, 6, 6],
  );
  const { title, config } = catan.fromPioneers("title Isle\nchits 5,6,8\nmap\nt0,p1,f2\n.\n");
  equal([title, "seed" in config, new Game(config).hexes().length], ["Isle", false, 3]);
});
