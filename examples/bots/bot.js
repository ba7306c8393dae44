// A bot for `exec:node examples/bots/bot.js`. It builds when it can, on the corners with most pips.
const readline = require("node:readline");

const LIKED = ["build_city", "build_settlement", "buy_development_card", "play_knight", "build_road"];

function pips(view, [q, r, point]) {
  const around = point === "N" ? [[0, 0], [0, -1], [1, -1]] : [[0, 0], [-1, 1], [0, 1]];
  return view.board.hexes
    .filter(({ hex }) => around.some(([dq, dr]) => hex[0] === q + dq && hex[1] === r + dr))
    .flatMap(({ number }) => number ?? [])
    .reduce((sum, number) => sum + 6 - Math.abs(7 - number), 0);
}

function score(view, action) {
  const rank = LIKED.indexOf(action.type);
  const place = action.corner ? pips(view, action.corner) : 0;
  return rank < 0 ? 0 : 100 * (LIKED.length - rank) + place;
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { type, view, legal_actions: legal } = JSON.parse(line);
  if (type !== "choose") return;
  const scores = legal.map((action) => score(view, action));
  const best = legal.filter((_, index) => scores[index] === Math.max(...scores));
  // The step breaks ties, so that a seed gives the same games.
  console.log(JSON.stringify(best[view.step % best.length]));
});
