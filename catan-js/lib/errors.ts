import type { Conflict, Refusal } from "./values.js";

/** A value that the engine cannot use. Every object is as it was before the call. */
export class CatanError extends Error {
  override name = "CatanError";
  /** A name for the kind of fault. It never changes, unlike the message. */
  readonly code: string;
  /** Where in the data the fault lies, such as `board.hexes[2]`. It may be empty. */
  readonly path: string;
  /** Why a config's choices do not go together, if that is the fault. */
  declare readonly conflict?: Conflict;

  constructor(message: string, code = "invalid_value", path = "") {
    super(message);
    this.code = code;
    this.path = path;
  }

  /** The error as data, to send to a client. `Wording.tellError` takes it too. */
  toJSON(): ErrorData {
    const { code, path, message, conflict } = this;
    return { code, path, message, ...(conflict && { conflict }) };
  }
}

/** An action that is refused or malformed. A refusal's fields are among its properties. */
export class IllegalAction extends CatanError {
  override name = "IllegalAction";
  [field: string]: unknown;
  /** The refusal as data. A malformed action has none. */
  declare readonly refusal?: Refusal;

  override toJSON(): ErrorData {
    return this.refusal ?? super.toJSON();
  }
}

export type ErrorData =
  Refusal | { code: string; path: string; message: string; conflict?: Conflict };

/** @internal */
export function exception(json: string): CatanError {
  const { code, path, message, ...data } = JSON.parse(json);
  const kind = data.refusal || code === "invalid_action" ? IllegalAction : CatanError;
  return Object.assign(new kind(message, code, path), data.refusal, data);
}
