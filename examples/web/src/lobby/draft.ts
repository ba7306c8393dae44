// What has been chosen in the lobby, and the game that it comes to.

import {
  type Board,
  CatanError,
  type Config,
  catalog,
  Game,
  type Module,
  type Options,
  type Setting,
  settings,
} from "catan-engine";
import type { Player } from "../session";

export interface Draft {
  readonly count: number;
  /** One for every seat that a game can have. */
  readonly players: readonly Player[];
  readonly modules: readonly Module[];
  /** Null is the usual board of these modules. */
  readonly board: Board | null;
  readonly options: Options;
}

export const FIRST_DRAFT: Draft = {
  count: 4,
  players: ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"].map((name, seat) => ({
    name,
    agent: seat === 0 ? null : "heuristic",
  })),
  modules: [],
  board: null,
  // Only with a cap do the bots make offers of their own.
  options: { max_offers_per_turn: 5 },
};

/** Whether the lobby can show every choice of a draft, so that each can be changed. */
export function isShowable(draft: Draft): boolean {
  const { players, agents, modules, boards, options } = catalog();
  const has = (entries: readonly { name: string }[], name: string | null) =>
    name === null || entries.some((entry) => entry.name === name);
  return (
    players.includes(draft.count) &&
    draft.players.length === FIRST_DRAFT.players.length &&
    draft.players.every(({ name, agent }) => typeof name === "string" && has(agents, agent)) &&
    draft.modules.every((name) => modules.some((module) => module.name === name)) &&
    has(boards, draft.board) &&
    options.every((it) => typeof (draft.options[it.name] ?? it.default) === typeof it.default)
  );
}

export interface Deal {
  /** The options that go with the players, modules and board. */
  readonly settings: readonly Setting[];
  readonly game: Game | CatanError;
}

export function deal(draft: Draft, seed: number): Deal {
  const rules: Config = {
    players: draft.count,
    modules: draft.modules,
    board: draft.board ?? undefined,
    // The edition has defaults of its own.
    options: { edition: draft.options.edition },
  };
  let known: Setting[] = [];
  try {
    known = settings(rules);
    const chosen = known.map(({ name }) => [name, draft.options[name]]);
    return {
      settings: known,
      game: new Game({ ...rules, options: Object.fromEntries(chosen), seed }),
    };
  } catch (error) {
    if (error instanceof CatanError) return { settings: known, game: error };
    throw error;
  }
}
