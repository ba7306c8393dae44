import type { BoardMap, Config } from "./formats.js";
import type {
  Award,
  Chance,
  Counter,
  Module,
  Outcome,
  Purchase,
  Resource,
} from "./generated/words.js";
import { STORED, type Stored } from "./instances.js";
import type {
  Cards,
  Corner,
  Decision,
  Dice,
  Edge,
  Hex,
  Offer,
  Payout,
  Place,
  Placed,
  Seat,
  Tile,
} from "./values.js";

const OVER = -2;

/** The public queries, which games and views share. */
export abstract class Table {
  /** @internal */
  readonly [STORED]: Stored;

  /** @internal */
  constructor(stored: Stored) {
    this[STORED] = stored;
  }

  get players(): number {
    return this[STORED].call("players");
  }

  get seats(): Seat[] {
    return this[STORED].call("seats");
  }

  get modules(): Module[] {
    return this[STORED].call("modules");
  }

  /** The kinds of card that a hand can hold in this game. */
  get resources(): Resource[] {
    return this[STORED].call("resources");
  }

  get chance(): Chance {
    return this[STORED].call("chance");
  }

  /** The rules of this game, without its seed and its position. */
  config(): Config {
    const { seed: _, ...config } = this[STORED].call<Config>("config");
    return config;
  }

  /** What is for sale in this game. */
  get purchases(): Purchase[] {
    return this[STORED].call("purchases");
  }

  /** The price for a seat: by default the viewer, or in a game the seat on turn. */
  cost(purchase: Purchase, seat?: Seat): Cards {
    return this[STORED].call("cost", [purchase, seat]);
  }

  /** Whose turn it is. Another seat may be the one to move. */
  get turn(): Seat {
    return this[STORED].call("turn");
  }

  /** The seat whose move is wanted, or null if the game is over or waits on manual chance. */
  get toMove(): Seat | null {
    const seat = this[STORED].mover();
    return seat < 0 ? null : seat;
  }

  /** Every seat that owes an answer. Discards and answers to an offer come in any order. */
  get waitingOn(): Seat[] {
    return this[STORED].call("waitingOn");
  }

  /** What is wanted next, or null if the game is over. */
  get decision(): Decision | null {
    return this[STORED].call("decision");
  }

  decisionFor(seat: Seat): Decision | null {
    return this[STORED].call("decisionFor", [seat]);
  }

  /** A number for what a seat is being asked. A request with another one is late or repeated. */
  ticket(seat: Seat): number {
    return this[STORED].call("ticket", [seat]);
  }

  /** Throws `stale_ticket` unless this is the seat's ticket. */
  checkTicket(seat: Seat, ticket: number): void {
    this[STORED].call("checkTicket", [seat, ticket]);
  }

  /** This turn's roll. */
  get dice(): Dice | null {
    return this[STORED].call("dice");
  }

  /** The open offer, and then the terms of each seat that has accepted or countered it. */
  get offers(): Offer[] {
    return this[STORED].call("offers");
  }

  get rejectedBy(): Seat[] {
    return this[STORED].call("rejectedBy");
  }

  get resigned(): Seat[] {
    return this[STORED].call("resigned");
  }

  /** How many actions have been played. */
  get step(): number {
    return this[STORED].call("step");
  }

  /** Whether the last step showed anybody something new, so that an undo would not be fair. */
  get lastStepRevealed(): boolean {
    return this[STORED].call("lastStepRevealed");
  }

  get isOver(): boolean {
    return this[STORED].mover() === OVER;
  }

  get outcome(): Outcome | null {
    return this[STORED].call("outcome");
  }

  get winner(): Seat | null {
    return this[STORED].call("winner");
  }

  get bank(): Cards {
    return this[STORED].call("bank");
  }

  holder(award: Award): Seat | null {
    return this[STORED].call("holder", [award]);
  }

  publicVictoryPoints(seat: Seat): number {
    return this[STORED].call("publicVictoryPoints", [seat]);
  }

  roadLength(seat: Seat): number {
    return this[STORED].call("roadLength", [seat]);
  }

  handSize(seat: Seat): number {
    return this[STORED].call("handSize", [seat]);
  }

  /** How many of each kind the bank takes from a seat for one card. */
  tradeRates(seat: Seat): Cards {
    return this[STORED].call("tradeRates", [seat]);
  }

  /** A public number of a seat, or with null of the game. It is null where there is none. */
  counter(seat: Seat | null, counter: Counter): number | null {
    return this[STORED].call("counter", [seat, counter]);
  }

  map(): BoardMap {
    return this[STORED].call("map");
  }

  /** It is null off the board. */
  tile(hex: Hex): Tile | null {
    return this[STORED].call("tile", [hex]);
  }

  hexes(): Hex[] {
    return this[STORED].call("hexes");
  }

  corners(): Corner[] {
    return this[STORED].call("corners");
  }

  edges(): Edge[] {
    return this[STORED].call("edges");
  }

  /** A place's position in `hexes`, `corners` or `edges`. */
  indexOf(place: Place): number | null {
    return this[STORED].call("indexOf", [place]);
  }

  get robber(): Hex | null {
    return this[STORED].call("robber");
  }

  /** Every piece on the board, of every module. */
  pieces(): Placed[] {
    return this[STORED].call("pieces");
  }

  /** What a settlement on a corner would collect over the 36 throws of the dice. */
  production(corner: Corner): Cards {
    return this[STORED].call("production", [corner]);
  }

  /** What each building would get on a roll, as things stand. */
  payouts(roll: number): Payout[] {
    return this[STORED].call("payouts", [roll]);
  }
}
