import type { Seat } from "catan-engine";
import { CardIcons, capitalized, Icon } from "../icons";
import { type Scene, sinceTurn } from "./scene";

/** What everybody knows of each player, and of the game. */
export function Sheets({ view, wording, events }: Scene) {
  const turn = sinceTurn(events);
  const active = view.winner ?? view.turn;

  function sheet(seat: Seat) {
    const sources = Object.entries(view.points(seat)).map(
      ([source, count]) => [wording.word("point_source", source), count] as const,
    );
    // An award is among the points already.
    const notes = wording.notes(view, seat).filter((it) => !sources.some(([name]) => name === it));
    const gains = turn.flatMap((it) =>
      it.type === "produced" && it.seat === seat ? [it.cards] : [],
    );
    return (
      <li key={seat} aria-current={seat === active}>
        <h2>
          <Icon name={`seat-${seat}`} />
          <bdi>{wording.tellSeats(seat)}</bdi>
          {gains.map((cards, at) => (
            <span class="gain" key={`${view.counter(null, "turn_number")} ${at}`}>
              +<CardIcons cards={cards} wording={wording} />
            </span>
          ))}
          <span class="held" title="cards in hand">
            <Icon name="card" />
            {view.handSize(seat)}
            <span class="unseen"> cards,</span>
          </span>
          <span class="score">
            {view.victoryPoints(seat)}
            <small>/{view.counter(seat, "victory_point_target")}</small>
            <span class="unseen"> points</span>
          </span>
        </h2>
        <p>
          {sources.map(([name, count]) => `${name} ${count > 0 ? "+" : ""}${count}`).join(" · ")}
        </p>
        <small>{notes.join(" · ")}</small>
      </li>
    );
  }

  return (
    <section class="sheets" aria-label="The players">
      <ul>{view.seats.map(sheet)}</ul>
      <p class="bank">
        {capitalized(wording.word("text", "bank") ?? "")}{" "}
        <CardIcons cards={view.bank} wording={wording} />
        <small>{wording.notes(view).join(" · ")}</small>
      </p>
    </section>
  );
}
