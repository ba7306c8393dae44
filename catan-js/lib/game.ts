import { CatanError } from "./errors.js";
import type { Config, Position, SaveFile } from "./formats.js";
import type { Action, Card, Chance, Event, PointSource } from "./generated/words.js";
import { call, STORED, Stored } from "./instances.js";
import { randomSeed, type Seed, stringify } from "./json.js";
import { GameRecord } from "./record.js";
import { Table } from "./table.js";
import type { Cards, Counts, Move, Seat, Style } from "./values.js";
import { View } from "./view.js";

const WHOEVER_IS_TO_MOVE = -1;
/** The usual seats need no reading by the engine. */
const SEATS = [0, 1, 2, 3, 4, 5];

function start(config: Config): Stored {
  // The engine says what is wrong with anything but an object. Its keys may be in any case.
  const isObject = typeof config === "object" && config !== null && !Array.isArray(config);
  const isSeed = ([key, value]: [string, unknown]) => key.toLowerCase() === "seed" && value != null;
  const needsSeed = isObject && !Object.entries(config).some(isSeed);
  return Stored.open(
    "config",
    stringify(needsSeed ? { ...config, seed: randomSeed() } : config) ?? "null",
  );
}

/** A game with all its secrets, and the steps that led here. */
export class Game extends Table {
  constructor(config?: Config);
  /** @internal */
  constructor(stored: Stored);
  constructor(from: Config | Stored = {}) {
    super(from instanceof Stored ? from : start(from));
  }

  /** Reads a save. */
  static fromJson(text: string): Game {
    return new Game(Stored.open("save", text));
  }

  /** A save: this moment, without the steps that led to it. */
  toJson(): string {
    return this[STORED].call("toJson");
  }

  /** The save as data, which `JSON.stringify` writes. It has every secret: send players a view. */
  toJSON(): SaveFile {
    return JSON.parse(this.toJson());
  }

  /** The actions of the seat to move, or the outcomes of manual chance. Each is frozen. */
  legalActions(): Action[] {
    return this[STORED].list();
  }

  legalActionsFor(seat: Seat): Action[] {
    return this[STORED].call("legalActionsFor", [seat]);
  }

  /**
   * Plays an action for a seat, or without one for whoever is to move, and gives its events, each
   * frozen. A refusal throws `IllegalAction`, and changes nothing.
   *
   * With `request`, its `ticket` must be the seat's, even if it is missing.
   */
  apply(action: Action, seat?: Seat, request?: { readonly ticket: number }): Event[] {
    if (seat === undefined && request === undefined) {
      return this[STORED].apply(action, WHOEVER_IS_TO_MOVE);
    }
    if (seat === undefined)
      throw new CatanError("a ticket needs its seat", "invalid_value", "seat");
    const actor = SEATS.includes(seat) ? seat : call<Seat>("seat", seat);
    if (request !== undefined) this.checkTicket(actor, request?.ticket);
    return this[STORED].apply(action, actor);
  }

  /** Throws what `apply` would, and plays nothing. */
  check(seat: Seat, action: Action): void {
    this[STORED].call("check", [seat, action]);
  }

  /** What manual chance can decide now, each with its probability. */
  chanceOutcomes(): [Action, number][] {
    return this[STORED].call("chanceOutcomes");
  }

  /** Gives the events of any roll or draw that was pending. */
  setChance(chance: Chance): Event[] {
    return this[STORED].call("setChance", [chance]);
  }

  /** New dice and draws from here on. Without it, a copy rolls the same dice as the original. */
  reseed(seed: Seed = randomSeed()): void {
    this[STORED].call("reseed", [seed]);
  }

  /** Starts a new game by the same rules. */
  reset(seed: Seed = randomSeed()): void {
    this[STORED].call("reset", [seed]);
  }

  hand(seat: Seat): Cards {
    return this[STORED].call("hand", [seat]);
  }

  /** How many of a card of any kind a seat holds. */
  held(seat: Seat, card: Card): number {
    return this[STORED].call("held", [seat, card]);
  }

  /** A seat's points, with its hidden victory point cards. */
  victoryPoints(seat: Seat): number {
    return this[STORED].call("victoryPoints", [seat]);
  }

  /** A seat's `victoryPoints` by what they are for. */
  points(seat: Seat): Counts<PointSource> {
    return this[STORED].call("points", [seat]);
  }

  /** The pieces, cards and turn, without any pending decision. */
  position(): Position {
    return this[STORED].call("position");
  }

  /** A hash for transposition tables. */
  key(): bigint {
    return BigInt(this[STORED].call<string>("key"));
  }

  /** Throws if the state is one that the rules cannot reach. */
  checkInvariants(): void {
    this[STORED].call("checkInvariants");
  }

  /** The game as a seat may know it now, or without one as a spectator may. */
  view(seat?: Seat | null): View {
    return new View(this[STORED].call("view", [seat]));
  }

  /** An independent game. Without its history, it is made in constant time. */
  copy(options?: { readonly history?: boolean }): Game {
    return new Game(this[STORED].call<Stored>("copy", [options?.history]));
  }

  /** Takes back the last step, whoever made it. It is null if there is none. */
  undo(): Move | null {
    return this[STORED].call("undo");
  }

  moves(): Move[] {
    return this[STORED].call("moves");
  }

  record(): GameRecord {
    return new GameRecord(this[STORED].call("record"));
  }

  /** An SVG picture of what a seat may know. Without one it shows nobody's cards. */
  toSvg(seat?: Seat | null, style?: Style): string {
    return this[STORED].call("toSvg", [seat, style]);
  }
}
