import { CatanError } from "./errors.js";
import { Game } from "./game.js";
import type { Card, Event } from "./generated/words.js";
import { STORED, Stored, storedOf } from "./instances.js";
import { randomSeed, type Seed } from "./json.js";
import type { Seat } from "./values.js";
import { View } from "./view.js";

/** What one viewer can know of the hidden cards, from a view and the events since. */
export class Tracker {
  /** @internal */
  readonly [STORED]: Stored;

  constructor(view: View);
  /** @internal */
  constructor(stored: Stored);
  constructor(from: View | Stored) {
    if (!(from instanceof View || from instanceof Stored)) {
      throw new CatanError("expected a View, as from game.view(seat)", "invalid_value", "view");
    }
    this[STORED] = from instanceof View ? from[STORED].call("tracker") : from;
  }

  static fromJson(text: string): Tracker {
    return new Tracker(Stored.open("tracker", text));
  }

  toJson(): string {
    return this[STORED].call("toJson");
  }

  /** The same as data, which `JSON.stringify` writes. */
  toJSON(): unknown {
    return JSON.parse(this.toJson());
  }

  get seat(): Seat | null {
    return this[STORED].call("seat");
  }

  get seats(): Seat[] {
    return this[STORED].call("seats");
  }

  /** The kinds of card that it counts. */
  get cards(): Card[] {
    return this[STORED].call("cards");
  }

  /** Takes note of the game's next event. It does not read what the viewer may not see. */
  observe(event: Event): void {
    this[STORED].call("observe", [event]);
  }

  /** The least and the most of each card that a seat can hold. By default, of each resource. */
  bounds(seat: Seat, cards?: readonly Card[]): { [card in Card]?: [number, number] } {
    return this[STORED].call("bounds", [seat, cards]);
  }

  expected(seat: Seat, cards?: readonly Card[]): { [card in Card]?: number } {
    return this[STORED].call("expected", [seat, cards]);
  }

  /** A game that fits the view and the count. */
  sample(view: View, seed: Seed = randomSeed()): Game {
    return new Game(this[STORED].call<Stored>("sample", [seed], storedOf(view)));
  }

  copy(): Tracker {
    return new Tracker(this[STORED].call<Stored>("copy"));
  }
}
