// The browser's local storage, as files of text. A school may have switched it off, or filled it.

export type Files = Record<string, string>;

/** The firmware's own names, which web/build.py writes into data.js. */
declare const FILE_NAMES: Record<"SETTINGS" | "RECORDS" | "PHRASES" | "OWN_GAMES", string>;
export const { SETTINGS, RECORDS, PHRASES, OWN_GAMES } = FILE_NAMES;

/** The name of the file in which the game at this path saves its `remember` values. */
export function memoryOf(path: string): string {
  return `kazuate-game-${path.slice(OWN_GAMES.length, -".py".length)}.txt`;
}

export function load(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function loadAll(prefix: string): Files {
  try {
    return Object.fromEntries(
      Object.entries(localStorage).filter(([name]) => name.startsWith(prefix)),
    );
  } catch {
    return {};
  }
}

/** Saves a file, or removes it if `text` is null. Returns false if the browser refuses. */
export function save(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(name);
    else localStorage.setItem(name, text);
    return true;
  } catch {
    return false;
  }
}

/** Listens for changes made by other tabs. Returns a function that removes the listener. */
export function watch(listener: (name: string, text: string | null) => void): () => void {
  const heard = (event: StorageEvent) => event.key && listener(event.key, event.newValue);
  addEventListener("storage", heard);
  return () => removeEventListener("storage", heard);
}
