// What src/ exports through wasm-bindgen. scripts/build.sh makes glue.js.

/** A result is JSON text, or another object. An error is thrown as JSON text. */
export interface Handle {
  store(): [kind: string, json: string];
  call(name: string, given: string): string | Handle;
  call_with(name: string, given: string, other: Handle): string | Handle;
  mover(): number;
  list(): number;
  apply(action: number, seat: number): number;
}

export interface Glue {
  initSync(from: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  Handle: { open(kind: string, json: string): Handle };
  call(name: string, given: string): string | Handle;
  action_json(number: number): string;
  event_json(number: number): string;
  action_number(json: string): number;
}

export default function glue(): Glue;
