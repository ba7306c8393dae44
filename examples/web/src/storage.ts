// Each tab has its own copy of what is kept, so that two games do not overwrite each other.
// A new tab starts from whatever was written last.

/** It is null also where the browser allows no storage. */
export function read(name: string): string | null {
  const key = `catan.${name}`;
  try {
    const text = sessionStorage.getItem(key) ?? localStorage.getItem(key);
    if (text !== null) sessionStorage.setItem(key, text);
    return text;
  } catch {
    return null;
  }
}

/** Tells whether the browser has kept it. */
export function write(name: string, text: string): boolean {
  const key = `catan.${name}`;
  try {
    sessionStorage.setItem(key, text);
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
