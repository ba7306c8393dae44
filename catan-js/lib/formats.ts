// The engine's files, as it writes them. The JSON Schemas are made from these types.

import type {
  Action,
  Board,
  Card,
  Chance,
  Color,
  Module,
  Options,
  Outcome,
  Question,
  Resource,
  Terrain,
} from "./generated/words.js";
import type {
  Cards,
  Corner,
  Counts,
  Decision,
  Dice,
  Edge,
  Hex,
  Int,
  Offer,
  Seat,
} from "./values.js";

export type { Action, Event } from "./generated/words.js";

/** What a game starts from. */
export interface Config {
  /** 4 by default. */
  readonly players?: Int;
  readonly modules?: readonly Module[];
  readonly board?: Board | BoardMap;
  readonly options?: Options;
  /** It fixes the board, the dice and the draws. `new Game` draws one if there is none. */
  readonly seed?: bigint | string | number;
  /** With "manual", you supply each roll and draw. */
  readonly chance?: Chance;
  readonly position?: Position;
  /** Each seat's color on the beginners' layout. */
  readonly colors?: readonly Color[];
}

/** A board of your own, or a game's. */
export interface BoardMap {
  readonly hexes: readonly {
    readonly hex: Hex;
    readonly terrain: Terrain;
    readonly number?: Int | readonly Int[];
  }[];
  /** A harbor without a resource is 3:1. */
  readonly harbors?: readonly { readonly edge: Edge; readonly resource?: Resource }[];
  readonly robber?: Hex;
  readonly robber_avoids_deserts?: boolean;
  /** Corners that take no starting settlement. */
  readonly barred?: readonly Corner[];
  readonly components?: {
    readonly roads?: Int;
    readonly ships?: Int;
    readonly settlements?: Int;
    readonly cities?: Int;
    readonly bank?: Int;
    readonly deck?: Counts<Card>;
  };
  /** Terrains and numbers are shuffled within each list. */
  readonly pools?: readonly (readonly Hex[])[];
  readonly number_path?: readonly Hex[];
  readonly number_tokens?: readonly Int[];
  readonly shuffled_harbors?: readonly Edge[];
  /** One hex of each starting area. */
  readonly start?: readonly Hex[];
  readonly area_bonus?: readonly Int[];
  readonly joined_areas?: readonly (readonly Hex[])[];
  readonly deserts_divide?: boolean;
  readonly pirate?: Hex | "frame" | "none";
  readonly pirate_avoids_frame?: boolean;
  readonly frame?: boolean;
  readonly fog?: { readonly terrains?: Counts<Terrain>; readonly numbers?: readonly Int[] };
}

/** Pieces, cards and turn. Modules add keys, which their pages in the manual list. */
export interface Position {
  readonly seats?: readonly SeatPosition[];
  readonly board?: BoardMap;
  readonly turn?: Seat;
  readonly turn_number?: Int;
  readonly rolled?: boolean;
  readonly dice?: Dice;
  readonly card_played?: boolean;
  readonly trading_ended?: boolean;
  readonly offers_made?: Int;
  readonly offer?: Offer & {
    readonly waiting?: readonly Seat[];
    readonly accepted?: readonly Seat[];
    readonly rejected?: readonly Seat[];
    readonly counters?: readonly Offer[];
  };
  readonly robber?: Hex | "off_board";
  readonly longest_road?: Seat | null;
  readonly largest_army?: Seat | null;
  readonly bank?: Cards;
  readonly played_cards?: Counts<Card>;
  readonly deck?: Counts<Card>;
  readonly [key: string]: unknown;
}

/** One seat of a position. Modules and views add keys. */
export interface SeatPosition {
  readonly settlements?: readonly Corner[];
  readonly cities?: readonly Corner[];
  readonly roads?: readonly Edge[];
  readonly hand?: Cards;
  readonly development_cards?: Counts<Card>;
  readonly new_development_cards?: Counts<Card>;
  readonly knights_played?: Int;
  readonly resigned?: boolean;
  readonly capped_offers?: Int;
  readonly [key: string]: unknown;
}

interface Head<Format> {
  readonly format: Format;
  readonly version: 1;
  readonly config: Config & { readonly players: Int };
}

interface Moment {
  readonly board: BoardMap;
  readonly position: Position;
  /** What is pending, the next last. */
  readonly agenda: readonly (
    | { readonly ask: Question; readonly owed: readonly Int[] }
    | { readonly chance: Question }
    | { readonly do: { readonly type: string; readonly [field: string]: unknown } }
  )[];
  readonly outcome: Outcome | null;
  readonly step: Int;
  readonly revealed: boolean;
  readonly chance: Chance;
}

interface SecretMoment extends Moment {
  readonly generator: { readonly rolls: string; readonly draws: string };
}

/** One moment of a game, with its secrets. */
export interface SaveFile extends Head<"catan-save">, SecretMoment {}

/** What one seat may know at one moment. */
export interface ViewFile extends Head<"catan-view">, Moment {
  readonly seat: Seat | null;
  readonly waiting_on: readonly Seat[];
  readonly decision: Decision | null;
  readonly deck_size: Int;
}

/** A game with all its steps. */
export interface RecordFile extends Head<"catan-record"> {
  readonly agents?: readonly string[];
  readonly rules_revision: Int;
  readonly start: SecretMoment;
  readonly moves: readonly {
    readonly seat?: Seat;
    readonly action: Action;
    readonly chance?: readonly Action[];
  }[];
  readonly end: SecretMoment;
}
