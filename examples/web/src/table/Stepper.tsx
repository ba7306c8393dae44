import type { Cards, Resource, Wording } from "catan-engine";
import { Icon } from "../icons";

interface Props {
  label: string;
  kinds: readonly Resource[];
  cards: Cards;
  /** The most of each kind. Without it, there is no limit. */
  most?: Cards;
  /** How many of each kind one press adds, if not one. */
  steps?: Cards;
  wording: Wording;
  onChange(cards: Cards): void;
}

/** A count for each kind of card. */
export function Stepper({ label, kinds, cards, most, steps, wording, onChange }: Props) {
  function column(kind: Resource) {
    const [count, step] = [cards[kind] ?? 0, steps?.[kind] || 1];
    const name = wording.word("resource", kind);
    const set = (to: number) => {
      const { [kind]: _, ...others } = cards;
      onChange(to > 0 ? { ...others, [kind]: to } : others);
    };
    return (
      <div key={kind} class={count ? "chosen" : ""}>
        <button
          type="button"
          aria-label={`${label}: more ${name}`}
          title={name ?? ""}
          disabled={most && count + step > (most[kind] ?? 0)}
          onClick={() => set(count + step)}
        >
          <Icon name={kind} />
          <b>{count || "+"}</b>
          {step > 1 && <small>{step}:1</small>}
        </button>
        <button
          type="button"
          aria-label={`${label}: less ${name}`}
          disabled={!count}
          onClick={() => set(count - step)}
        >
          −
        </button>
      </div>
    );
  }

  return (
    <fieldset class="stepper">
      <legend>{label}</legend>
      {kinds.map(column)}
    </fieldset>
  );
}
