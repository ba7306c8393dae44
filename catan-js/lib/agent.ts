import type { Action, Event } from "./generated/words.js";
import { call, STORED, Stored, storedOf } from "./instances.js";
import type { Seed } from "./json.js";
import type { GameRecord } from "./record.js";
import type { Evaluation, Seat } from "./values.js";
import type { View } from "./view.js";

/** A built-in player. Give each seat one of its own. */
export class Agent {
  /** @internal */
  readonly [STORED]: Stored;

  /** `name` is one of the catalog's `agents`. `search:500` gives that agent a budget. */
  constructor(name: string, seed?: Seed);
  /** @internal */
  constructor(stored: Stored);
  constructor(name: string | Stored, seed: Seed = 0) {
    this[STORED] = name instanceof Stored ? name : call("agent", name, seed);
  }

  get name(): string {
    return this[STORED].call("name");
  }

  /** Its move. Without `among`, that may be an offer that is not listed. */
  choose(view: View, options?: { readonly among?: readonly Action[] }): Action {
    return this[STORED].call("choose", [options?.among], storedOf(view));
  }

  /** Each seat's chance to win, and the viewer's after each of its actions. */
  evaluate(view: View): Evaluation {
    return this[STORED].call("evaluate", [], storedOf(view));
  }

  /** Takes note of an event, as seen by the agent's seat. */
  observe(event: Event): void {
    this[STORED].call("observe", [event]);
  }

  /** Counts the cards anew from all that a seat has seen, in place of the events it has observed. */
  recall(record: GameRecord, seat: Seat): void {
    this[STORED].call("recall", [seat], storedOf(record));
  }

  copy(): Agent {
    return new Agent(this[STORED].call<Stored>("copy"));
  }
}
