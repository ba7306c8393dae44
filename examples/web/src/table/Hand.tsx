import { type Card, catalog } from "catan-engine";
import { entries, Icon } from "../icons";
import { purse, type Scene } from "./scene";

const CARDS = Object.keys(catalog().templates.card ?? {}).filter((key) =>
  /^\w+$/.test(key),
) as Card[];

/** The viewer's cards. */
export function Hand({ view, wording }: Scene) {
  const hand = purse(view);
  const others = CARDS.filter((card) => !(card in hand) && view.held(card) > 0);
  return (
    <ul class="hand" aria-label="Your cards">
      {entries(hand).map(([kind, count]) => (
        <li key={kind} class={count ? "" : "none"}>
          <Icon name={kind} />
          <b>{count}</b>
          <small>{wording.word("resource", kind)}</small>
        </li>
      ))}
      {others.map((card) => (
        <li key={card} class="special" title={wording.word("card", `${card}.description`) ?? ""}>
          <b>{view.held(card)}×</b>
          <small>{wording.word("card", card)}</small>
        </li>
      ))}
    </ul>
  );
}
