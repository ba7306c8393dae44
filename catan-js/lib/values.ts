// The plain data that calls take and give. Each is the engine's JSON form.

import type {
  Action,
  ActionKind,
  Board,
  Boon,
  Card,
  ConflictCode,
  Event,
  Module,
  Options,
  Piece,
  Point,
  Question,
  RefusalCode,
  Resource,
  Side,
  Terrain,
  Track,
  Wonder,
} from "./generated/words.js";

/** @asType integer */
export type Int = number;
/** Seats count from 0. */
export type Seat = Int;
/** The red die comes first. */
export type Dice = readonly [Int, Int];
/** `q` grows to the east and `r` to the south-east. */
export type Hex = readonly [q: Int, r: Int];
export type Corner = readonly [q: Int, r: Int, point: Point];
export type Edge = readonly [q: Int, r: Int, side: Side];
export type Place = Hex | Corner | Edge;
export type Counts<Name extends string> = { readonly [name in Name]?: Int };
export type Cards = Counts<Resource>;

/** Why the rules refuse an action. Its other fields depend on its code. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly [field: string]: unknown;
}

/** Why a config's choices do not go together. Its other fields depend on its code. */
export interface Conflict {
  readonly code: ConflictCode;
  readonly [field: string]: unknown;
}

/** What a game wants next, and from whom. */
export interface Decision {
  /** Who must answer, or null for chance. */
  readonly seat: Seat | null;
  readonly question: Question;
  /** How many are still owed: cards to discard, say, or free roads. Otherwise 1. */
  readonly count: Int;
}

/**
 * One button of a client. An offer or a counter-offer can have neither actions nor a refusal. So
 * can throwing freight away, which is then idle.
 */
export interface MoveOption {
  readonly kind: ActionKind;
  readonly track?: Track;
  readonly card?: Card;
  readonly boon?: Boon;
  readonly wonder?: Wonder;
  readonly price: Cards;
  /** The fish or the trade tokens that it costs. */
  readonly tokens: Int;
  readonly actions: readonly Action[];
  readonly refusal: Refusal | null;
  /** Whether a client may leave it out. */
  readonly is_idle: boolean;
}

/** One step of a game's past. */
export interface Move {
  /** Who acted, or null for manual chance. */
  readonly seat: Seat | null;
  readonly action: Action;
  /** What seeded chance then decided, in order. */
  readonly chance: readonly Action[];
}

/** The trade that one seat stands ready to make. */
export interface Offer {
  readonly seat: Seat;
  readonly give: Cards;
  readonly get: Cards;
}

/** What one building gets from one hex. */
export interface Payout {
  readonly hex: Hex;
  readonly corner: Corner;
  readonly seat: Seat;
  readonly cards: Cards;
  /** How many resources of its owner's choice it gets, from a gold field. */
  readonly picks: Int;
}

/** A piece on the board. */
export interface Placed {
  readonly kind: Piece;
  /** A neutral color has a seat number after those of the players. */
  readonly owner: Seat | null;
  readonly place: Place;
  /** A number whose meaning the kind of piece gives. It is 0 for all base pieces. */
  readonly level: Int;
}

export interface Tile {
  readonly hex: Hex;
  readonly terrain: Terrain;
  /** The rolls on which it produces. */
  readonly numbers: readonly Int[];
  readonly resource: Resource | null;
  readonly is_land: boolean;
}

/** One house option, with its default and its range under some rules. */
export interface Setting {
  readonly name: keyof Options;
  readonly default: boolean | Int | string;
  readonly least: Int | null;
  readonly most: Int | null;
  readonly module: Module | null;
}

export interface CatalogEntry<Name extends string = string> {
  readonly name: Name;
  readonly title: string;
  readonly description: string;
}

/** By family and key. A null is not translated yet. */
export type Templates = { readonly [family: string]: { readonly [key: string]: string | null } };

/** What a lobby shows, and the template of every sentence. */
export interface Catalog {
  readonly players: readonly Int[];
  readonly modules: readonly (CatalogEntry<Module> & {
    readonly players: readonly Int[];
    readonly boards: readonly Board[];
  })[];
  readonly boards: readonly (CatalogEntry<Board> & { readonly module: Module | null })[];
  readonly options: readonly (CatalogEntry<keyof Options> & {
    readonly default: boolean | Int | string;
    readonly least?: Int;
    readonly most?: Int;
    readonly choices?: readonly CatalogEntry[];
    readonly module: Module | null;
    readonly players: readonly Int[];
  })[];
  readonly agents: readonly CatalogEntry[];
  readonly conflicts: readonly {
    readonly modules: readonly [Module, Module];
    readonly description: string;
  }[];
  readonly templates: Templates;
}

/** What an agent makes of a view. */
export interface Evaluation {
  /** By seat, the chance to win. */
  readonly chances: readonly number[];
  /** Each legal action with the viewer's chance to win after it, the best first. */
  readonly actions: readonly (readonly [Action, number])[];
}

/** One move, judged by what its seat could know. */
export interface Judgment {
  readonly step: Int;
  readonly seat: Seat;
  readonly chances: readonly number[];
  readonly played: Action;
  readonly best: Action;
  readonly loss: number;
}

/** A step that changed a seat's chance to win by much. */
export interface TurningPoint {
  readonly step: Int;
  readonly seat: Seat;
  readonly before: number;
  readonly after: number;
  readonly events: readonly Event[];
}

/** How to draw. */
export interface Style {
  /** The seats' names, in order. They are only ever text. */
  readonly names?: readonly string[];
  /** Whether places are labeled. */
  readonly coordinates?: boolean;
  /** If false, the picture is the board alone, with a place at 60 times its `pixel`. */
  readonly panel?: boolean;
}
