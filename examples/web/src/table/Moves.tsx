import { type Action, type Evaluation, type MoveOption, placeOf } from "catan-engine";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { capitalized } from "../icons";
import { Board } from "./Board";
import { Buttons } from "./Buttons";
import { Hand } from "./Hand";
import { Offers } from "./Offers";
import { Choices, PickCards } from "./questions";
import type { Scene } from "./scene";
import { isTrade, Trade } from "./Trade";

const HINTS_SHOWN = 3;

type Rated = Evaluation["actions"];

interface Props extends Scene {
  onPlay(action: Action): void;
  onUndo: (() => void) | null;
  onHint(): Promise<Rated>;
  onReview(): void;
}

/** What the viewer has begun to do. */
interface Begun {
  option?: MoveOption;
  /** The actions that share the place that was picked. */
  alike?: Action[];
  hint?: Rated | Promise<Rated>;
}

/** Whether an action has no detail, such as a place or a resource, that its button does not show. */
function isToldBy(option: MoveOption, action: Action): boolean {
  return Object.keys(action).every((field) => field === "type" || field in option);
}

/** Freight is chosen by its name, so that a stray tap on a harbor throws nothing away. */
function isOnBoard(action: Action): boolean {
  return placeOf(action) !== null && !("freight" in action);
}

/** What a ship does on the shore has a button too, or it would be lost among the ship's steps. */
function isInDialog(action: Action): boolean {
  return !isOnBoard(action) || ("ship" in action && !("edge" in action));
}

/** The board and the controls below it. Any move is a button, then perhaps a place or a dialog. */
export function Moves({ onPlay, onUndo, onHint, onReview, ...scene }: Props) {
  const { view, wording } = scene;
  const { seat } = view;
  const decision = seat === null ? null : view.decisionFor(seat);
  const options = useMemo(() => view.options().filter((option) => !option.is_idle), [view]);

  // It lasts until the seat is asked something else, even while others answer.
  const ticket = seat === null ? "" : `${seat} ${view.ticket(seat)}`;
  const [kept, setKept] = useState({ ticket, begun: {} as Begun });
  const begun = kept.ticket === ticket ? kept.begun : {};
  const begin = (next: Begun) => setKept({ ticket, begun: next });
  const back = () => begin({});
  const { option, alike, hint } = begun;

  const hasOffer = view.offers.length > 0;
  const isAsked = !!decision && !hasOffer && !["roll", "main"].includes(decision.question.type);
  const actions = useMemo(
    () => option?.actions ?? (isAsked ? view.legalActions() : []),
    [option, isAsked, view],
  );
  const placed = useMemo(() => actions.filter(isOnBoard), [actions]);
  const unplaced = actions.filter(isInDialog);

  function play(action: Action): void {
    back();
    onPlay(action);
  }

  function press(pressed: MoveOption): void {
    const [only, another] = pressed.actions;
    if (only && !another && isToldBy(pressed, only)) play(only);
    else begin({ option: pressed });
  }

  async function askForHint(): Promise<void> {
    const pending = onHint();
    begin({ ...begun, hint: pending });
    const rated = (await pending).filter(([action]) => action.type !== "offer_trade");
    // The viewer may have moved on, and even have asked again.
    setKept((now) =>
      now.begun.hint === pending
        ? { ...now, begun: { ...now.begun, hint: rated.slice(0, HINTS_SHOWN) } }
        : now,
    );
  }

  // The focus may be on the board as well as among the controls.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => event.key === "Escape" && back();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  // A move takes its button away, and a keyboard would have to start again from the top.
  const controls = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    const first = (selector: string) =>
      controls.current?.parentElement?.querySelector<HTMLElement>(selector);
    const wanted =
      first(".spot") ??
      first("[role=dialog] button:enabled") ??
      first(".buttons [aria-disabled=false]");
    wanted?.focus({ preventScroll: true });
  });

  function prompt(): string {
    if (view.winner !== null || view.isOver) {
      return wording.tellEvent({ type: "game_over", winner: view.winner ?? undefined }, view);
    }
    if (option) return wording.tellOption(option, view);
    if (decision) return wording.tellDecision(decision, view);
    const wanted = view.decision;
    const who = wording.tellSeats(view.waitingOn);
    return wanted ? `waiting for ${who} to ${wording.tellQuestion(wanted.question, view)}` : "";
  }

  function dialog() {
    const given = { ...scene, onPlay: play };
    if (alike) return <Choices {...given} actions={alike} />;
    if (option && isTrade(option)) return <Trade {...given} key={option.kind} kind={option.kind} />;
    if (hasOffer) return <Offers {...given} options={options} onPress={press} />;
    if (unplaced.length > 0 && unplaced.every((action) => "cards" in action)) {
      return (
        <PickCards {...given} key={ticket} actions={unplaced} owed={isAsked ? decision.count : 1} />
      );
    }
    return unplaced.length > 0 && <Choices {...given} actions={unplaced} />;
  }

  const [title, shown] = [capitalized(prompt()), dialog()];
  const isThinking = hint instanceof Promise;
  const rated = isThinking ? [] : (hint ?? []);
  const best = rated[0]?.[0];
  return (
    <>
      <Board
        {...scene}
        actions={placed}
        advised={best ? placeOf(best) : null}
        onPick={(all) => (all[0] && !all[1] ? play(all[0]) : begin({ option, alike: all }))}
      />
      <section
        class={decision ? "controls due" : "controls"}
        aria-label="Your moves"
        ref={controls}
      >
        <header>
          <h2 aria-live="polite">{title}</h2>
          {(option || alike) && (
            <button type="button" onClick={back}>
              Back
            </button>
          )}
          {view.isOver ? (
            <button type="button" class="primary" onClick={onReview}>
              Analyze the game
            </button>
          ) : (
            <>
              <button type="button" disabled={!decision || isThinking} onClick={askForHint}>
                Hint
              </button>
              <button type="button" disabled={!onUndo} onClick={onUndo ?? undefined}>
                Undo
              </button>
            </>
          )}
        </header>
        {seat !== null && <Hand {...scene} />}
        <div class="moves" key={option?.kind ?? decision?.question.type}>
          {(isThinking || best) && (
            <div class="hint" role="status">
              {isThinking ? "Thinking…" : "Your chance to win after:"}
              {rated.map(([action, chance]) => (
                <button type="button" key={JSON.stringify(action)} onClick={() => play(action)}>
                  {capitalized(wording.tellAction(action, view))} <b>{Math.round(100 * chance)}%</b>
                </button>
              ))}
            </div>
          )}
          {placed.length > 0 && !alike && <p>Choose a highlighted place.</p>}
          {shown ? (
            <div role="dialog" aria-label={title}>
              {shown}
            </div>
          ) : (
            !isAsked &&
            !option &&
            !view.isOver && <Buttons {...scene} options={options} onPress={press} />
          )}
        </div>
      </section>
    </>
  );
}
