// One run of a game, from Run until Stop.

import { newest, PRINT_MS } from "../python/printing";
import type { Python } from "../python/python";
import { LoneGame } from "../simulator/lone_game";
import { type Mistake, preparedPython } from "../simulator/simulator";
import { type GameFile, pathOf } from "./game_files";

/** Each run has a fresh Python. The next one is made ready while the child types. */
let spare: Python | undefined;

export class Run {
  state: "starting" | "playing" | "stuck" | "stopped" | "died" = "starting";
  printed = "";
  mistake: Mistake | undefined;
  /** Whether the game's memory could not be saved. */
  unsaved = false;
  readonly simulator: LoneGame;
  /** Whether the game reached its first screen with no mistake. */
  readonly started: Promise<boolean>;
  #settle: (started: boolean) => void = () => {};
  #changed: () => void;
  #unshown = "";

  constructor(game: GameFile, changed: () => void, onMistake: (mistake: Mistake) => void) {
    this.#changed = changed;
    this.started = new Promise((resolve) => {
      this.#settle = resolve;
    });
    this.simulator = new LoneGame(pathOf(game.name), game.text, {
      python: spare,
      onNews: ({ screen, paused }) => {
        if (screen?.mistake) {
          this.mistake = screen.mistake;
          onMistake(screen.mistake);
        }
        if (paused === undefined) this.#set("playing");
        else this.stop(); // The player asked for the menu, and Make has none.
      },
      onPrint: (text) => this.#print(text),
      onStuck: (stuck) => this.#set(stuck ? "stuck" : "playing"),
      onFailure: () => {
        this.simulator.stop();
        this.#set("died");
      },
      onUnsaved: () => {
        this.unsaved = true;
      },
    });
    spare = undefined;
    this.started.then(() => {
      spare ??= preparedPython();
    });
    this.simulator.control("y"); // Press Start on the game's opening screen.
  }

  get isOver(): boolean {
    return this.state === "stopped" || this.state === "died";
  }

  stop(): void {
    this.simulator.stop();
    this.#set("stopped");
  }

  /** Laying out the text is slow, so it is shown only every so often. */
  #print(text: string): void {
    if (!this.#unshown) {
      setTimeout(() => {
        this.printed = newest(this.printed + this.#unshown);
        this.#unshown = "";
        this.#changed();
      }, PRINT_MS);
    }
    this.#unshown += text;
  }

  #set(state: Run["state"]): void {
    this.state = state;
    this.#settle(state === "playing" && !this.mistake);
    this.#changed();
  }
}
