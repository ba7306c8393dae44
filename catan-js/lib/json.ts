// JavaScript's values as the engine reads them.

import { CatanError } from "./errors.js";

/** `JSON.stringify` alone would refuse a `bigint`, and pass off `NaN` as a missing value. */
function exact(key: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value === "string") return value.toWellFormed();
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    const hint = Number.isFinite(value) ? "; give a large seed as a bigint or a string" : "";
    throw new CatanError(`${value} is not an exact number${hint}`, "invalid_value", key);
  }
  return value;
}

export function stringify(value: unknown): string | undefined {
  try {
    return JSON.stringify(value, exact);
  } catch (thrown) {
    throw thrown instanceof CatanError ? thrown : new CatanError(`not JSON: ${thrown}`);
  }
}

/** A line for each argument. See src/arguments.rs. */
export function lines(given: unknown[]): string {
  return given.map((it) => (it === undefined ? "" : (stringify(it) ?? "null"))).join("\n");
}

export function frozen<T>(json: string): T {
  return JSON.parse(json, (_, value) => Object.freeze(value));
}

/** Any whole number from 0 to 2⁶⁴ - 1. */
export type Seed = bigint | string | number;

export function randomSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}
