import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Game } from "catan-engine";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The samples of every release, as compat/stored.py wrote them. */
export function stored(part = "") {
  const folder = `${ROOT}compat/stored/`;
  const files = readdirSync(folder).filter((it) => RegExp(`\\d${part}\\.jsonl\\.xz$`).test(it));
  const text = (file) => String(execFileSync("xz", ["-dc", folder + file], { maxBuffer: 2 ** 30 }));
  return files.flatMap((file) => text(file).split("\n")).map((line) => JSON.parse(line));
}

/** A game after so many steps, which are the same in every run. */
export function played(steps, config = {}) {
  const game = new Game({ seed: 1, ...config });
  for (let luck = 1; game.step < steps && !game.isOver; luck = (luck * 48271) % 2147483647) {
    const legal = game.legalActions();
    game.apply(legal[luck % legal.length]);
  }
  return game;
}

/** Seat 0 has rolled on the beginners' board, and has a settlement by the desert. */
export function scene(hand, more = {}) {
  const seats = [{ settlements: [[0, 0, "N"]], hand, ...more }, { hand: { wool: 1 } }, {}];
  return new Game({ players: 3, board: "beginner", position: { seats, rolled: true } });
}
