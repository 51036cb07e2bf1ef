// English or Japanese. Each sentence stands in the code with its translation beside it.
import { load, SETTINGS, save } from "./storage";

export type Language = "en" | "ja";

const CHOSEN = "site/language";
const listeners = new Set<() => void>();
let current = firstLanguage();

export function language(): Language {
  return current;
}

export function say<Words>(english: Words, japanese: Words): Words {
  return current === "ja" ? japanese : english;
}

export function setLanguage(chosen: Language): void {
  save(CHOSEN, chosen);
  current = chosen;
  for (const listener of listeners) listener();
}

/** Returns how to stop listening. */
export function onLanguage(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** As in "ja", "JA" or "ja-JP". */
export function known(tag: string | null | undefined): Language | undefined {
  const code = tag?.toLowerCase().split(/[-_]/)[0];
  return code === "en" || code === "ja" ? code : undefined;
}

function firstLanguage(): Language {
  const address = new URL(location.href);
  const linked = known(address.searchParams.get("lang"));
  if (linked && save(CHOSEN, linked)) {
    // A link chooses once. Left in the address, it would undo Settings at every reload.
    address.searchParams.delete("lang");
    history.replaceState(null, "", address);
  }
  const inSettings = load(SETTINGS)?.match(/"language":\s*"(\w+)"/)?.[1];
  const tags = [linked, load(CHOSEN), inSettings, ...navigator.languages];
  return tags.map(known).find(Boolean) ?? "en";
}
