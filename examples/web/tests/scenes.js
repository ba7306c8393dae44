import { Agent, Game } from "catan-engine";

export const LABELS = ["Ada (person)", "Bo (heuristic)", "Cy (heuristic)", "Di (heuristic)"];

/** The file of a game that bots have played until `isDone`. */
export function playedUntil(config, isDone) {
  const game = new Game({ options: { max_offers_per_turn: 5 }, ...config });
  const agents = game.seats.map(() => new Agent("heuristic"));
  while (!game.isOver && !isDone(game)) {
    const seat = game.toMove;
    game.apply(agents[seat].choose(game.view(seat)), seat);
  }
  return game.record().withAgents(LABELS).toJson();
}

/** The file of a game in which Ada has rolled, and has a settlement by the desert. */
export function scene(hands, labels = LABELS, after = []) {
  const seats = labels.map((_, seat) => ({ hand: hands[seat] ?? {} }));
  seats[0].settlements = [[0, 0, "N"]];
  const options = { max_offers_per_turn: 5 };
  const game = new Game({
    players: seats.length,
    board: "beginner",
    options,
    position: { seats, rolled: true },
  });
  for (const action of after) game.apply(action);
  return game.record().withAgents(labels).toJson();
}
