// Times the loop of list, pick and apply in JavaScript, and prints its steps a second.
// `make bench-javascript` runs it beside the same loop in Python.

import { Game, type Module } from "catan-engine";

const modules = process.argv.slice(2) as Module[];

function play(seconds: number): number {
  const start = performance.now();
  let steps = 0;
  for (let seed = 0; performance.now() - start < 1000 * seconds; seed++) {
    const game = new Game({ players: 4, modules, seed });
    for (;;) {
      const legal = game.legalActions();
      const action = legal[Math.floor(Math.random() * legal.length)];
      if (!action) break;
      game.apply(action);
      steps++;
    }
  }
  return steps;
}

// The compiler needs a moment to warm up.
play(1);
const before = process.cpuUsage();
const steps = play(3);
const { user, system } = process.cpuUsage(before);
console.log(Math.round((steps / (user + system)) * 1e6));
