import type { ViewFile } from "./formats.js";
import { Game } from "./game.js";
import type { Action, Card, PointSource, Purchase } from "./generated/words.js";
import { STORED, Stored } from "./instances.js";
import { randomSeed, type Seed } from "./json.js";
import { Table } from "./table.js";
import type { Cards, Counts, MoveOption, Place, Seat, Style } from "./values.js";

/** What one seat or a spectator may know of a game at one moment. It never changes. */
export class View extends Table {
  static fromJson(text: string): View {
    return new View(Stored.open("view", text));
  }

  toJson(): string {
    return this[STORED].call("toJson");
  }

  /** The same as data, which `JSON.stringify` writes. */
  toJSON(): ViewFile {
    return JSON.parse(this.toJson());
  }

  /** The viewer, or null for a spectator. */
  get seat(): Seat | null {
    return this[STORED].call("seat");
  }

  hand(): Cards {
    return this[STORED].call("hand");
  }

  /** How many of a card of any kind the viewer holds. */
  held(card: Card): number {
    return this[STORED].call("held", [card]);
  }

  override cost(purchase: Purchase, seat?: Seat): Cards {
    return super.cost(purchase, seat ?? this.seat ?? undefined);
  }

  /** A seat's points, as far as the viewer knows them. */
  victoryPoints(seat: Seat): number {
    return this[STORED].call("victoryPoints", [seat]);
  }

  /** A seat's `victoryPoints` by what they are for. */
  points(seat: Seat): Counts<PointSource> {
    return this[STORED].call("points", [seat]);
  }

  /** The hand that the viewer's Master Merchant is showing. */
  shownHand(): { readonly seat: Seat; readonly cards: Cards } | null {
    return this[STORED].call("shownHand");
  }

  legalActions(): Action[] {
    return this[STORED].list();
  }

  /** The viewer's buttons: each kind of move, with its price and its actions or its refusal. */
  options(): MoveOption[] {
    return this[STORED].call("options");
  }

  /** The places among which the viewer chooses next, once it has played this action. */
  targets(action: Action): Place[] {
    return this[STORED].call("targets", [action]);
  }

  /** Throws `IllegalAction` unless the viewer may play the action. */
  check(action: Action): void {
    this[STORED].call("check", [action]);
  }

  /** A game that agrees with this view, with the hidden cards dealt at random. */
  sample(seed: Seed = randomSeed()): Game {
    return new Game(this[STORED].call<Stored>("sample", [seed]));
  }

  /** One line that says what a move means. `parseAction` reads it back. */
  describe(action: Action): string {
    return this[STORED].call("describe", [action]);
  }

  /** The board, the standing and the viewer's cards, in words. */
  toText(): string {
    return this[STORED].call("toText");
  }

  toSvg(style?: Style): string {
    return this[STORED].call("toSvg", [style]);
  }
}
