import type { RecordFile } from "./formats.js";
import { Game } from "./game.js";
import type { Event } from "./generated/words.js";
import { STORED, Stored } from "./instances.js";
import type { Seed } from "./json.js";
import type { Judgment, Move, Seat, Style, TurningPoint } from "./values.js";

/** A whole game for keeping. It is called `Record` in the languages in which that name is free. */
export class GameRecord {
  /** @internal */
  readonly [STORED]: Stored;

  /** @internal */
  constructor(stored: Stored) {
    this[STORED] = stored;
  }

  static fromJson(text: string): GameRecord {
    return new GameRecord(Stored.open("record", text));
  }

  toJson(): string {
    return this[STORED].call("toJson");
  }

  /** The same as data, which `JSON.stringify` writes. */
  toJSON(): RecordFile {
    return JSON.parse(this.toJson());
  }

  start(): Game {
    return new Game(this[STORED].call<Stored>("start"));
  }

  moves(): Move[] {
    return this[STORED].call("moves");
  }

  /** The final position, without its history. */
  end(): Game {
    return new Game(this[STORED].call<Stored>("end"));
  }

  /** Checks each step by the rules, and gives the game with its history. */
  replay(): Game {
    return new Game(this[STORED].call<Stored>("replay"));
  }

  /** All that happened, with nothing hidden. */
  events(): Event[] {
    return this[STORED].call("events");
  }

  /** A name for each seat, if it says who played. */
  get agents(): string[] {
    return this[STORED].call("agents");
  }

  withAgents(names: readonly string[]): GameRecord {
    return new GameRecord(this[STORED].call("withAgents", [names]));
  }

  /** What `search` makes of the game, or of one seat's play. It takes seconds, so use a worker. */
  analyze(options?: {
    readonly budget?: number;
    readonly seed?: Seed;
    readonly seat?: Seat;
  }): Analysis {
    return new Analysis(this[STORED].call("analyze", [options]));
  }

  /** A page that steps through the game. It shows every hand. */
  toHtml(style?: Style): string {
    return this[STORED].call("toHtml", [style]);
  }
}

/** A game's chances to win, turning points and costliest moves. */
export class Analysis {
  /** @internal */
  readonly [STORED]: Stored;
  /** Each seat's chance, at the start and after each step. */
  readonly chances: readonly (readonly number[])[];
  readonly decisions: readonly Judgment[];
  readonly turningPoints: readonly TurningPoint[];
  readonly costliestMoves: readonly Judgment[];

  /** @internal */
  constructor(stored: Stored) {
    this[STORED] = stored;
    const data = JSON.parse(this.toJson());
    this.chances = data.chances;
    this.decisions = data.decisions;
    this.turningPoints = data.turning_points;
    this.costliestMoves = data.costliest_moves;
  }

  toJson(): string {
    return this[STORED].call("toJson");
  }

  /** The same as data, which `JSON.stringify` writes. */
  toJSON(): unknown {
    return JSON.parse(this.toJson());
  }

  toText(): string {
    return this[STORED].call("toText");
  }

  /** The record's page, with the costliest moves marked. */
  toHtml(style?: Style): string {
    return this[STORED].call("toHtml", [style]);
  }
}
