import { useState } from "preact/hooks";
import { read, write } from "./storage";

/** A setting that survives a reload. Another version of the page may have left one that is unfit. */
export function useStored<T>(
  name: string,
  initial: T,
  isFit: (stored: T) => boolean,
): [T, (value: T) => void] {
  const [value, setValue] = useState(() => {
    try {
      const stored: T = JSON.parse(read(name) ?? "");
      return isFit(stored) ? stored : initial;
    } catch {
      return initial;
    }
  });
  function store(next: T): void {
    setValue(next);
    write(name, JSON.stringify(next));
  }
  return [value, store];
}
