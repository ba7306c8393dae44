import type { Action, MoveOption, Offer } from "catan-engine";
import { CardIcons, Icon } from "../icons";
import { Buttons } from "./Buttons";
import type { Scene } from "./scene";

const ANSWERS: MoveOption["kind"][] = [
  "accept_trade",
  "reject_trade",
  "counter_offer",
  "cancel_trade",
];

interface Props extends Scene {
  options: readonly MoveOption[];
  onPress(option: MoveOption): void;
  onPlay(action: Action): void;
}

/** The open offer, with the answers so far. */
export function Offers({ options, onPress, onPlay, ...scene }: Props) {
  const { view, wording } = scene;
  const confirmations = options.flatMap((option) => option.actions);

  function terms({ seat, give, get }: Offer) {
    const deal = confirmations.find((it) => it.type === "confirm_trade" && it.partner === seat);
    return (
      <li key={seat}>
        <Icon name={`seat-${seat}`} />
        <b>
          <bdi>{wording.tellSeats(seat)}</bdi>
        </b>
        would give <CardIcons cards={give} wording={wording} /> {wording.tellCards(give)} for
        <CardIcons cards={get} wording={wording} /> {wording.tellCards(get)}
        {deal && (
          <button type="button" class="primary" onClick={() => onPlay(deal)}>
            Trade with <bdi>{wording.tellSeats(seat)}</bdi>
          </button>
        )}
      </li>
    );
  }

  const { rejectedBy } = view;
  return (
    <div class="offers">
      <ul>
        {view.offers.map(terms)}
        {rejectedBy.length > 0 && <li>Declined by {wording.tellSeats(rejectedBy)}</li>}
      </ul>
      <Buttons
        {...scene}
        options={options.filter((it) => ANSWERS.includes(it.kind))}
        onPress={onPress}
      />
    </div>
  );
}
