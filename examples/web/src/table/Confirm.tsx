import { type Action, IllegalAction, type View } from "catan-engine";
import { capitalized } from "../icons";
import type { Scene } from "./scene";

interface Props extends Pick<Scene, "view" | "wording"> {
  action: Action;
  /** What is still missing, if the action is not worth checking yet. */
  missing: string | null;
  onPlay(action: Action): void;
}

function refusalOf(view: View, action: Action): IllegalAction | null {
  try {
    view.check(action);
    return null;
  } catch (error) {
    if (error instanceof IllegalAction) return error;
    throw error;
  }
}

/** Plays an action that the person has composed, or tells why the engine would refuse it. */
export function Confirm({ view, wording, action, missing, onPlay }: Props) {
  const refusal = missing === null ? refusalOf(view, action) : null;
  const reason = missing ?? (refusal && wording.tellError(refusal, view));
  return (
    <div class="confirm">
      <button
        type="button"
        class="primary"
        disabled={reason !== null}
        onClick={() => onPlay(action)}
      >
        Confirm
      </button>
      <small role="status">{capitalized(reason ?? wording.tellAction(action, view))}.</small>
    </div>
  );
}
