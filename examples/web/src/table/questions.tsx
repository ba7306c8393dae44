// The dialogs for actions that have no place. Which one fits follows from the actions' fields.

import type { Action, Cards, Resource, Seat } from "catan-engine";
import { useState } from "preact/hooks";
import { CardIcons, capitalized, DiceIcons, entries, Icon, total } from "../icons";
import { Confirm } from "./Confirm";
import { Stepper } from "./Stepper";
import { isVoyage, type Scene } from "./scene";

interface Props extends Scene {
  actions: readonly Action[];
  onPlay(action: Action): void;
}

type Fields = Partial<Record<"victim" | "opponent" | "partner" | "receiver" | "neutral", Seat>> & {
  resource?: Resource;
};

export function Choices({ view, wording, actions, onPlay }: Props) {
  const shown = view.shownHand();

  function choice(action: Action) {
    const { victim, opponent, partner, receiver, neutral, resource } = action as Fields;
    const seat = victim ?? opponent ?? partner ?? receiver ?? neutral;
    const about = "card" in action ? wording.word("card", `${action.card}.description`) : null;
    const words = capitalized(wording.tellAction(action, view));
    const dice = "dice" in action && action.dice;
    const isMain = action.type === "pass" && isVoyage(view.decision);
    return (
      <button
        type="button"
        key={JSON.stringify(action)}
        class={isMain ? "primary" : undefined}
        aria-label={dice ? words : undefined}
        title={about ?? (dice ? words : "")}
        // It takes the place of the main button before it, so a double click would press both.
        onClick={({ detail: clicks }) => (clicks < 2 || !isMain) && onPlay(action)}
      >
        {seat !== undefined && <Icon name={`seat-${seat}`} />}
        {resource && <Icon name={resource} />}
        {dice ? <DiceIcons dice={dice} /> : words}
      </button>
    );
  }

  return (
    <div class="buttons">
      {shown && (
        <p>
          <bdi>{wording.tellSeats(shown.seat)}</bdi> holds{" "}
          <CardIcons cards={shown.cards} wording={wording} />
        </p>
      )}
      {actions.map(choice)}
    </div>
  );
}

/** One action for all the cards, in place of the listed ones. `owed` is how many of those it takes. */
export function PickCards({ view, wording, actions, owed, onPlay }: Props & { owed: number }) {
  const [cards, setCards] = useState<Cards>({});
  const listed = actions.map((action) => ("cards" in action ? action.cards : {}));
  const wanted = owed * Math.max(...listed.map(total));
  const kinds = new Set(listed.flatMap((it) => entries(it).map(([kind]) => kind)));
  const left = wanted - total(cards);
  const stock = actions[0]?.type === "discard" ? view.hand() : view.bank;
  return (
    <>
      <Stepper
        label={`${total(cards)} of ${wanted}`}
        kinds={view.resources.filter((kind) => kinds.has(kind))}
        cards={cards}
        most={left > 0 ? stock : cards}
        wording={wording}
        onChange={setCards}
      />
      <Confirm
        view={view}
        wording={wording}
        action={{ ...actions[0], cards } as Action}
        missing={left > 0 ? `choose ${left} more` : null}
        onPlay={onPlay}
      />
    </>
  );
}
