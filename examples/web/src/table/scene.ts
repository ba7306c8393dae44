import type { Cards, Decision, Event, View, Wording } from "catan-engine";

/** All that the table is drawn from. None of it has a secret of another seat. */
export interface Scene {
  view: View;
  wording: Wording;
  /** The latest events, each with its number in the game. */
  events: readonly (readonly [number, Event])[];
}

/** What the viewer can pay with. Gold is no card, so the engine counts it apart from the hand. */
export function purse(view: View): Cards {
  const gold = view.counter(view.seat, "gold");
  return gold === null ? view.hand() : { ...view.hand(), gold };
}

/** The events from the start of the current turn on, or of one so many turns earlier. */
export function sinceTurn(events: Scene["events"], earlier = 0): Event[] {
  const all = events.map(([, event]) => event);
  const starts = all.flatMap((event, at) => (event.type === "turn_started" ? [at] : []));
  return all.slice(starts.at(-1 - earlier) ?? 0);
}

/** Whether ships are being moved, a step at a time. */
export function isVoyage(decision: Decision | null): boolean {
  return decision?.question.type === "voyage";
}

const SHIP_POINTS = ["first_ship_points", "second_ship_points", "third_ship_points"];

/** The players' sheets show the others. */
export function isWorthTelling(event: Event): boolean {
  if (event.type === "counter_changed") return !SHIP_POINTS.includes(event.counter);
  return event.type !== "points_changed" && event.type !== "road_length_changed";
}
