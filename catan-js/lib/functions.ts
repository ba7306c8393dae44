import type { Config } from "./formats.js";
import type { Action, Event } from "./generated/words.js";
import { call } from "./instances.js";
import type { Place, Seat, Setting } from "./values.js";

/** Throws if the players, modules, board and options do not go together. It deals no board. */
export function checkConfig(config: Config): void {
  call("checkConfig", config);
}

/** The options that go with these players, modules and board, with their defaults there. */
export function settings(config: Config = {}): Setting[] {
  return call("settings", config);
}

/** What a Pioneers file comes to. */
export interface Import {
  readonly config: Config;
  readonly title: string;
  readonly description: string;
  /** One sentence for each thing in the file that the game will not follow. */
  readonly warnings: readonly string[];
}

/** Reads the text of a `.game` file of Pioneers. */
export function fromPioneers(text: string): Import {
  const imported = call<Import>("fromPioneers", text);
  const { seed: _seed, chance: _chance, ...config } = imported.config;
  return { ...imported, config };
}

/** An event without what this seat, or with null a spectator, may not see. */
export function seenBy(event: Event, seat: Seat | null): Event {
  return call("seenBy", event, seat);
}

/** Where a client highlights an action. For a move, that is where the piece is. */
export function placeOf(action: Action): Place | null {
  return call("placeOf", action);
}

/** Whether this is an outcome of chance, which no seat may play. */
export function isChance(action: Action): boolean {
  return call("isChance", action);
}

/** Reads an action as a person types it: "build road 0 0 NE". */
export function parseAction(text: string): Action {
  return call("parseAction", text);
}
