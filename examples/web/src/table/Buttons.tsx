import type { MoveOption } from "catan-engine";
import { useState } from "preact/hooks";
import { CardIcons, capitalized, total } from "../icons";
import type { Scene } from "./scene";

/** These move the turn on, and so stand out. Only the one that can be played is shown. */
const MAIN: MoveOption["kind"][] = ["roll", "end_turn"];

interface Props extends Scene {
  options: readonly MoveOption[];
  onPress(option: MoveOption): void;
}

function identity({ kind, track, card, boon, wonder }: MoveOption): string {
  return [kind, track, card, boon, wonder].join();
}

/** What can be played comes first, so that nobody has to scroll for it. */
function rank(option: MoveOption): number {
  return option.refusal ? 2 : MAIN.includes(option.kind) ? 0 : 1;
}

/** A button for each option, with its price. A grey one tells its reason. */
export function Buttons({ view, wording, options, onPress }: Props) {
  const [pointed, setPointed] = useState("");

  function remark(option: MoveOption): string {
    const families = ["card", "boon", "wonder", "track"] as const;
    const about = families.map((it) => option[it] && wording.word(it, `${option[it]}.description`));
    const reason = option.refusal && `${capitalized(wording.tellError(option.refusal, view))}.`;
    return [reason, ...about].filter(Boolean).join(" ");
  }

  function button(option: MoveOption) {
    const key = identity(option);
    const point = () => setPointed(key);
    return (
      <button
        type="button"
        key={key}
        class={MAIN.includes(option.kind) ? "primary" : ""}
        aria-disabled={option.refusal !== null}
        aria-describedby={key === pointed ? "remark" : undefined}
        onClick={({ detail: clicks }) => {
          if (option.refusal) point();
          // One main button takes the place of the other, so a double click would press both.
          else if (clicks < 2 || !MAIN.includes(option.kind)) onPress(option);
        }}
        onFocus={point}
        onPointerEnter={point}
      >
        {capitalized(wording.tellOption(option, view))}
        {total(option.price) > 0 && <CardIcons cards={option.price} wording={wording} />}
        {option.tokens > 0 && <span class="tokens">{option.tokens}</span>}
      </button>
    );
  }

  const shown = options.filter((option) => !(MAIN.includes(option.kind) && option.refusal));
  const explained = options.find((option) => identity(option) === pointed);
  return (
    <>
      <div class="buttons">{shown.toSorted((a, b) => rank(a) - rank(b)).map(button)}</div>
      <p id="remark">{explained && remark(explained)}</p>
    </>
  );
}
