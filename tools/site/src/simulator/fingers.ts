// What each finger or key holds down, as the controls that a simulator takes.
import { CANCEL, type Control } from "./simulator";

export const LEFT = 1;
export const RIGHT = 2;
export const BOTH = LEFT | RIGHT;

// These keys are held and released like the buttons. Letters and digits are text-mode keys.
const ARROWS = new Map([
  ["ArrowLeft", LEFT],
  ["ArrowRight", RIGHT],
  ["ArrowDown", BOTH],
  [" ", RIGHT],
]);
// In an action game a child expects up to jump and down to duck.
const ACTION_ARROWS = new Map([...ARROWS, ["ArrowUp", RIGHT], ["ArrowDown", LEFT]]);

export class Fingers {
  #holding = new Map<number | string, number>();
  #send: (control: Control) => void;

  constructor(send: (control: Control) => void) {
    this.#send = send;
  }

  hold(finger: number | string, buttons: number): void {
    if ((this.#holding.get(finger) ?? 0) === buttons) return;
    if (buttons) this.#holding.set(finger, buttons);
    else this.#holding.delete(finger);
    this.#send([...this.#holding.values()].reduce((all, each) => all | each, 0));
  }

  /** Presses on a row of a list. Its release chooses that row. */
  holdRow(finger: number, row: number): void {
    this.hold(finger, RIGHT);
    this.#send(`row ${row}`);
  }

  /** Cancels a press without acting, as when a finger slides off its button. */
  abandon(finger: number | string): void {
    if (!this.#holding.has(finger)) return;
    this.#send(CANCEL);
    this.hold(finger, 0);
  }

  abandonAll(): void {
    for (const finger of [...this.#holding.keys()]) this.abandon(finger);
  }

  keyDown(event: KeyboardEvent, isAction: boolean): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    // Space belongs to the button that has the focus, unless it is needed for jumping.
    if (event.key === " " && !isAction && (event.target as Element).closest("button")) return;
    const buttons = (isAction ? ACTION_ARROWS : ARROWS).get(event.key);
    const key = event.key === "ArrowUp" ? "m" : event.key.toLowerCase();
    if (!buttons && !/^[nybm0-9]$/.test(key)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (buttons) this.hold(event.code, buttons);
    else this.#send(key);
  }
}
