// What Python prints, on its way from the Worker to the page. A game may print without end, so only
// the newest text is kept, and it is passed on in few messages.

const MOST_LETTERS = 10_000;
const MOST_LINES = 200;
const MOST_AT_ONCE = 50;
export const PRINT_MS = 100;

/** The end of the text, as much as the page shows. */
export function newest(text: string): string {
  const lines = text.slice(-MOST_LETTERS).split("\n");
  return lines.slice(-1 - MOST_LINES).join("\n");
}

/** The first writes of every PRINT_MS are sent at once, because an endless loop may follow them, in
 * which no timer fires. The rest wait for `flush`, or for a later write. */
export class Printer {
  #decoder = new TextDecoder();
  #waiting = "";
  #writes = 0;
  #since = 0;

  constructor(readonly send: (text: string) => void) {}

  write(bytes: Int8Array): void {
    this.#waiting += this.#decoder.decode(bytes, { stream: true });
    const now = performance.now();
    if (now - this.#since >= PRINT_MS) [this.#since, this.#writes] = [now, 0];
    if (this.#writes++ < MOST_AT_ONCE) this.flush();
  }

  flush(): void {
    // Text that has been cut fills the page's box, so it is never seen joined to older text.
    if (this.#waiting) this.send(this.#waiting.slice(-MOST_LETTERS));
    this.#waiting = "";
  }
}
