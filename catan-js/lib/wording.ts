import { CatanError, type ErrorData } from "./errors.js";
import type { Action, Event, Question } from "./generated/words.js";
import { STORED, Stored, storedOf } from "./instances.js";
import { lines, stringify } from "./json.js";
import type { Table } from "./table.js";
import type { Cards, Catalog, Decision, MoveOption, Place, Seat, Templates } from "./values.js";

/**
 * Puts things into words, with the players' names and in any language.
 *
 * With a game or a view as `table`, places go by their terrains and numbers, and a prompt speaks of
 * ships only if the game has them.
 */
export class Wording {
  /** @internal */
  readonly [STORED]: Stored;

  /**
   * `templates` is a translation of the catalog's, or its JSON text. What it lacks is English.
   * `edition` is 5 or 6, and says whose words it uses where it is given no table.
   */
  constructor(names: readonly string[] = [], templates: Templates | string = {}, edition = 5) {
    const text = typeof templates === "string" ? templates : stringify(templates);
    this[STORED] = Stored.open("wording", lines([names, text, edition]));
  }

  /** A line of the log: "Ada collects 1 lumber". */
  tellEvent(event: Event, table?: Table): string {
    return withTable(this, "tellEvent", event, table);
  }

  /** A choice: "move the robber to the mountains 10". */
  tellAction(action: Action, table?: Table): string {
    return withTable(this, "tellAction", action, table);
  }

  tellQuestion(question: Question, table?: Table): string {
    return withTable(this, "tellQuestion", question, table);
  }

  /** A prompt with its count: "discard 4 cards". */
  tellDecision(decision: Decision, table?: Table): string {
    return withTable(this, "tellDecision", decision, table);
  }

  /** The words on a button, without its price. */
  tellOption(option: MoveOption, table?: Table): string {
    return withTable(this, "tellOption", option, table);
  }

  /** A refusal or a conflict. Any other error keeps its message. */
  tellError(error: CatanError | ErrorData, table?: Table): string {
    const data = error instanceof CatanError ? error.toJSON() : error;
    if (data?.conflict) return withTable(this, "tellConflict", data.conflict, table);
    return typeof data?.message === "string"
      ? data.message
      : withTable(this, "tellRefusal", data, table);
  }

  tellCards(cards: Cards, table?: Table): string {
    return withTable(this, "tellCards", cards, table);
  }

  /** One name, or several: "Ada and Bo". */
  tellSeats(seats: Seat | readonly Seat[], table?: Table): string {
    return withTable(this, "tellSeats", Array.isArray(seats) ? seats : [seats], table);
  }

  tellPlace(place: Place, table?: Table): string {
    return withTable(this, "tellPlace", place, table);
  }

  /** A seat's awards and the counters that matter now, or without a seat the game's. */
  notes(table: Table, seat?: Seat | null): string[] {
    return withTable(this, "notes", seat, table);
  }

  /** A template that has no slots: `("resource", "ore")`, or `("card", "spy.description")`. */
  word(family: string, key: string): string | null {
    return this[STORED].call("word", [family, key]);
  }

  /** The catalog in this wording's language and edition. */
  catalog(): Catalog {
    return this[STORED].call("catalog");
  }
}

function withTable<T>(wording: Wording, name: string, what: unknown, table?: Table): T {
  if (table != null && !storedOf(table)) {
    throw new CatanError("expected a Game or a View", "invalid_value", "table");
  }
  return wording[STORED].call(name, [what], storedOf(table));
}

/** What a lobby shows, and the template of every sentence, in English. */
export function catalog(): Catalog {
  return new Wording().catalog();
}
