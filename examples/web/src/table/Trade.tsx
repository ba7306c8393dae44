import type { Action, Cards, MoveOption, Seat } from "catan-engine";
import { useState } from "preact/hooks";
import { entries, Icon, total } from "../icons";
import { Confirm } from "./Confirm";
import { Stepper } from "./Stepper";
import { purse, type Scene } from "./scene";

const KINDS = ["maritime_trade", "offer_trade", "counter_offer"] as const;
type Kind = (typeof KINDS)[number];

export function isTrade(option: MoveOption): option is MoveOption & { kind: Kind } {
  return KINDS.some((kind) => kind === option.kind);
}

interface Props extends Scene {
  kind: Kind;
  onPlay(action: Action): void;
}

/** Composes a trade with the bank, an offer or a counter-offer. */
export function Trade({ view, wording, kind, onPlay }: Props) {
  // A counter-offer starts from the terms that it answers.
  const answered = kind === "counter_offer" ? view.offers[0] : undefined;
  const [give, setGive] = useState<Cards>(answered?.get ?? {});
  const [get, setGet] = useState<Cards>(answered?.give ?? {});
  const [excluded, setExcluded] = useState<Seat[]>([]);

  const isWithBank = kind === "maritime_trade";
  const [hand, seat] = [isWithBank ? view.hand() : purse(view), view.seat ?? 0];
  const kinds = entries(hand).map(([it]) => it);
  const others =
    kind === "offer_trade" && seat === view.turn ? view.seats.filter((it) => it !== seat) : [];
  const partners =
    excluded.length > 0 ? { partners: others.filter((it) => !excluded.includes(it)) } : {};
  const common = { kinds, wording };
  return (
    <>
      <Stepper
        {...common}
        label="You give"
        cards={give}
        most={hand}
        steps={isWithBank ? view.tradeRates(seat) : undefined}
        onChange={setGive}
      />
      <Stepper
        {...common}
        label="You get"
        cards={get}
        most={isWithBank ? view.bank : undefined}
        onChange={setGet}
      />
      {others.length > 1 && (
        <fieldset class="partners">
          <legend>To</legend>
          {others.map((other) => (
            <label key={other}>
              <input
                type="checkbox"
                checked={!excluded.includes(other)}
                onChange={({ currentTarget: box }) =>
                  setExcluded(
                    box.checked ? excluded.filter((it) => it !== other) : [...excluded, other],
                  )
                }
              />
              <Icon name={`seat-${other}`} />
              <bdi>{wording.tellSeats(other)}</bdi>
            </label>
          ))}
        </fieldset>
      )}
      <Confirm
        view={view}
        wording={wording}
        action={{ type: kind, give, get, ...partners }}
        missing={total(give) && total(get) ? null : "choose what you give and what you get"}
        onPlay={onPlay}
      />
    </>
  );
}
