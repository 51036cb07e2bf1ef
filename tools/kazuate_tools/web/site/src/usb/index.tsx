/** A real kit on a USB cable, over Web Serial. */

export interface CabledKit {
  /** "kit-" and the board's serial number, as `kazuate records` names it. */
  id: string;
  /** Paths such as "my_games/cave.py". */
  games(): Promise<string[]>;
  fetchGame(path: string): Promise<string>;
  /** Gives the backup's name, if an edited copy was kept. */
  sendGame(path: string, source: string): Promise<string | null>;
  sendPhrases(text: string): Promise<void>;
  records(): Promise<{ text: string | null; setAside: string[] }>;
  /** Refuses unless the records still are exactly `savedText`. */
  resetRecords(savedText: string): Promise<void>;
  /** The findings are in the page's language. */
  checkWiring(prompt: (side: "left" | "right") => void): Promise<{ well: boolean; text: string }[]>;
}

export function hasWebSerial(): boolean {
  return "serial" in navigator;
}

/** Throws UserError with a sentence that says what to do. Asks the browser for a port unless given one. */
export function withKit<T>(_work: (kit: CabledKit) => Promise<T>, _port?: SerialPort): Promise<T> {
  return Promise.reject(new Error("The cable is not written yet."));
}

/** Calls back for each already permitted Pico that is plugged in from now on. Returns how to stop. */
export function onPluggedIn(_listener: (port: SerialPort) => void): () => void {
  return () => {};
}
