import { useState } from "preact/hooks";

function read<T>(key: string, initial: T): T {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "") as T;
  } catch {
    return initial;
  }
}

/** A setting that survives a reload, where the browser allows storage. */
export function useStored<T>(name: string, initial: T): [T, (value: T) => void] {
  const key = `catan.${name}`;
  const [value, setValue] = useState(() => read(key, initial));
  function store(next: T): void {
    setValue(next);
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // The table warns of that when it cannot keep the game.
    }
  }
  return [value, store];
}
