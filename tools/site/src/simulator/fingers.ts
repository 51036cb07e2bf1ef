// What each finger or key holds down, as the controls that a simulator takes.
import { CANCEL, type Control } from "./simulator";

export const LEFT = 1;
export const RIGHT = 2;
export const BOTH = LEFT | RIGHT;

// Arrow keys are held and released like the buttons. Letters and digits are text-mode keys.
const ARROWS = new Map([
  ["ArrowLeft", LEFT],
  ["ArrowRight", RIGHT],
  ["ArrowDown", BOTH],
]);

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

  /** Cancels a press without acting, as when a finger slides off its button. */
  abandon(finger: number | string): void {
    if (!this.#holding.has(finger)) return;
    this.#send(CANCEL);
    this.hold(finger, 0);
  }

  abandonAll(): void {
    for (const finger of [...this.#holding.keys()]) this.abandon(finger);
  }

  keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const buttons = ARROWS.get(event.key);
    const key = event.key === "ArrowUp" ? "m" : event.key.toLowerCase();
    if (buttons) this.hold(event.code, buttons);
    else if (!/^[nybm0-9]$/.test(key)) return;
    else if (!event.repeat) this.#send(key);
    event.preventDefault();
  }
}
