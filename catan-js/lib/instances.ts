// Keeping the engine's objects in WebAssembly, without anybody having to free them.
//
// wasm-bindgen frees an object by a finalizer, but finalizers run only between tasks, so a long
// loop would fill the memory. A whole instance, though, is collected like any other value. So when
// one has grown by `ROOM`, new objects go into a fresh one, and an older object moves over when it
// is next used.

import wasm from "#wasm";
import { CatanError, exception } from "./errors.js";
import type { Action, Event } from "./generated/words.js";
import glue, { type Handle } from "./glue.js";
import { frozen, lines, stringify } from "./json.js";

const ROOM = 32 << 20;

class Instance {
  readonly engine = glue();
  readonly memory = this.engine.initSync({ module: wasm }).memory;
  limit = this.size + ROOM;
  #words = new Uint32Array(0);
  readonly #actions: Action[] = [];
  readonly #events: Event[] = [];
  readonly #numbers = new Map<Action, number>();

  get size(): number {
    return this.memory.buffer.byteLength;
  }

  /** See src/steps.rs. */
  actionsAt(address: number): Action[] {
    return this.#read(address, this.#actions, this.#makeAction);
  }

  eventsAt(address: number): Event[] {
    return this.#read(address, this.#events, this.#makeEvent);
  }

  numberOf(action: Action): number {
    return this.#numbers.get(action) ?? this.engine.action_number(stringify(action) ?? "null");
  }

  readonly #makeAction = (number: number): Action => {
    const action = frozen<Action>(this.engine.action_json(number));
    this.#numbers.set(action, number);
    return action;
  };

  readonly #makeEvent = (number: number): Event => frozen(this.engine.event_json(number));

  #read<T>(address: number, known: T[], make: (number: number) => T): T[] {
    const start = address >>> 2;
    const values = new Array<T>(this.#word(start));
    for (let at = 0; at < values.length; at++) {
      const number = this.#word(start + 1 + at);
      known[number] ??= make(number);
      values[at] = known[number];
    }
    return values;
  }

  #word(index: number): number {
    // A memory that grows leaves its arrays empty.
    if (this.#words.length === 0) this.#words = new Uint32Array(this.memory.buffer);
    return this.#words[index] ?? 0;
  }
}

let current = new Instance();

/** What to throw for what a call into the engine has thrown. */
function fault(thrown: unknown): unknown {
  if (typeof thrown === "string") return exception(thrown);
  if (thrown instanceof CatanError) return thrown;
  // A trap leaves the instance's stack in disorder.
  current = new Instance();
  const message = `the engine has failed, by a bug or for lack of memory: ${thrown}`;
  return new CatanError(message, "panic");
}

/** One object of the engine, in whichever instance it is now. */
export class Stored {
  #handle: Handle;
  #instance = current;

  constructor(handle: Handle) {
    this.#handle = handle;
    if (current.size > current.limit) current = new Instance();
  }

  static open(kind: string, json: string): Stored {
    if (typeof json !== "string") {
      throw new CatanError(`expected JSON text, found a value of type ${typeof json}`);
    }
    try {
      return new Stored(current.engine.Handle.open(kind, json));
    } catch (thrown) {
      throw fault(thrown);
    }
  }

  /** The result is plain data, or a `Stored`. */
  call<T>(name: string, given: unknown[] = [], other?: Stored): T {
    const text = lines(given);
    try {
      const handle = this.#moved();
      return result(other ? handle.call_with(name, text, other.#moved()) : handle.call(name, text));
    } catch (thrown) {
      throw fault(thrown);
    }
  }

  mover(): number {
    try {
      return this.#moved().mover();
    } catch (thrown) {
      throw fault(thrown);
    }
  }

  list(): Action[] {
    try {
      return current.actionsAt(this.#moved().list());
    } catch (thrown) {
      throw fault(thrown);
    }
  }

  apply(action: Action, seat: number): Event[] {
    try {
      const [handle, instance] = [this.#moved(), current];
      return instance.eventsAt(handle.apply(instance.numberOf(action), seat));
    } catch (thrown) {
      throw fault(thrown);
    }
  }

  #moved(): Handle {
    if (this.#instance !== current) {
      const before = current.size;
      this.#handle = current.engine.Handle.open(...this.#handle.store());
      this.#instance = current;
      // What is in use is no garbage, and must not be moved again and again.
      current.limit += 2 * (current.size - before);
    }
    return this.#handle;
  }
}

/** Calls a function of src/functions.rs. */
export function call<T>(name: string, ...given: unknown[]): T {
  const text = lines(given);
  try {
    return result(current.engine.call(name, text));
  } catch (thrown) {
    throw fault(thrown);
  }
}

function result<T>(answer: string | Handle): T {
  return typeof answer === "string" ? JSON.parse(answer) : (new Stored(answer) as T);
}

/** The key under which each class keeps its `Stored`. */
export const STORED: unique symbol = Symbol("stored");

/** The engine's object behind an argument, if it has one. The engine says if it is the wrong one. */
export function storedOf(value: unknown): Stored | undefined {
  return (value as { [STORED]?: Stored } | null | undefined)?.[STORED];
}
