const DOUBLE_TAP_MS = 500;

type Content = string | Uint8Array<ArrayBuffer>;

let last = { name: "", content: "" as Content, at: 0 };

/** Saves a file to Downloads. A double tap saves it once. */
export function download(name: string, content: Content): void {
  const at = performance.now();
  if (name === last.name && content === last.content && at - last.at < DOUBLE_TAP_MS) return;
  last = { name, content, at };
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Joins a user's words into a name that every computer accepts for a file. */
export function fileName(...parts: string[]): string {
  const safe = parts.map((part) => part.match(/[\p{L}\p{M}\p{N}-]+/gu)?.join("_"));
  return safe.filter(Boolean).join("-");
}
