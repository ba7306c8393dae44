import { type Action, type Event, type Game, type Seat, seenBy, Wording } from "catan-engine";

export interface Player {
  readonly name: string;
  /** The bot that plays the seat, or null for a person. */
  readonly agent: string | null;
}

/**
 * A game with its players. Only this class holds the secrets, as a server would: the page is drawn
 * from one seat's view and events.
 */
export class Session {
  readonly game: Game;
  readonly players: readonly Player[];
  readonly people: readonly Seat[];
  readonly wording: Wording;
  #events: Event[];

  constructor(game: Game, players: readonly Player[]) {
    this.game = game;
    this.players = players.map((player, seat) => ({
      ...player,
      name: player.name.trim() || `Player ${seat + 1}`,
    }));
    this.people = game.seats.filter((seat) => !players[seat]?.agent);
    this.wording = new Wording(
      this.players.map((player) => player.name),
      {},
      game.config().options?.edition,
    );
    game.setChance("seeded");
    this.#events = game.record().events();
  }

  play(seat: Seat, action: Action): void {
    this.#events.push(...this.game.apply(action, seat));
  }

  /** An undo is fair if the seat made the last step, and that step showed nothing new. */
  mayUndo(seat: Seat): boolean {
    const { game } = this;
    return !game.isOver && !game.lastStepRevealed && game.moves().at(-1)?.seat === seat;
  }

  undo(): void {
    this.game.undo();
    this.#events = this.game.record().events();
  }

  /** The latest events as a viewer sees them, each with its number in the game. */
  latest(viewer: Seat | null, count: number): [number, Event][] {
    const first = Math.max(0, this.#events.length - count);
    return this.#events.slice(first).map((event, at) => [first + at, seenBy(event, viewer)]);
  }
}
