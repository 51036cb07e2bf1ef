// MicroPython's raw REPL on a serial port: code goes in, and what it prints comes out.

const INTERRUPT = "\r\x03";
const ENTER_RAW = "\r\x01";
const LEAVE_RAW = "\r\x02";
const START_PASTE = "\x05A\x01";
const MORE = "\x01"; // The board has room for another window of code.
const END = "\x04"; // It ends code and output. At a prompt, it restarts the board.
const BANNER = "raw REPL; CTRL-B to exit\r\n";

const TIMEOUT_MS = 30_000; // The wait for a button takes up to 20 seconds.
const ATTEMPT_MS = 1000;
const ATTEMPTS = 8;

/** The cable came out, or the board said something that makes no sense. */
export class Lost extends Error {}
/** The board has said nothing for too long. */
export class Silent extends Lost {}
/** The code raised an exception. The message is the last line of the traceback. */
export class BoardError extends Error {}

export class RawRepl {
  #reader: ReadableStreamDefaultReader<Uint8Array>;
  #writer: WritableStreamDefaultWriter<Uint8Array>;
  #reading: Promise<void> | undefined;
  #unread = ""; // Received bytes, held as one character each.

  constructor(port: SerialPort) {
    if (!port.readable || !port.writable) throw new Lost();
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
  }

  /** Stop what the board is running, and clear its memory. */
  async enter(): Promise<void> {
    // A board that is just starting can miss an interrupt.
    for (let attempt = 1; ; attempt++) {
      try {
        await this.#write(INTERRUPT + ENTER_RAW, ATTEMPT_MS);
        await this.#readTo(`${BANNER}>`, ATTEMPT_MS);
        break;
      } catch (error) {
        if (!(error instanceof Silent) || attempt === ATTEMPTS) throw error;
      }
    }
    await this.#write(END);
    await this.#readTo("soft reboot\r\n");
    await this.#readTo(BANNER);
  }

  /** Gives what the code printed. */
  async run(code: string): Promise<string> {
    await this.#readTo(">");
    await this.#paste(new TextEncoder().encode(code));
    const printed = await this.#readTo(END);
    const traceback = await this.#readTo(END);
    if (traceback) throw new BoardError(traceback.trim().split("\n").at(-1));
    return printed;
  }

  /** Restart the board, which runs main.py, and let go of the port. This never fails. */
  async leave(): Promise<void> {
    try {
      await this.#write(INTERRUPT + LEAVE_RAW + END, ATTEMPT_MS);
      await this.#readTo("soft reboot", 2 * ATTEMPT_MS);
    } catch {
      // A board that has lost its cable restarts when it is next plugged in.
    }
    this.#reader.releaseLock();
    this.#writer.releaseLock();
  }

  /** Raw-paste mode: the board says when it has room, so its small buffer never overflows. */
  async #paste(code: Uint8Array): Promise<void> {
    await this.#write(START_PASTE);
    if ((await this.#read(2)) !== "R\x01") throw new Lost();
    const size = await this.#read(2);
    const window = size.charCodeAt(0) + 256 * size.charCodeAt(1);
    for (let sent = 0; sent < code.length; sent += window) {
      const signal = sent ? await this.#read(1) : MORE;
      if (signal === END) return this.#write(END); // The board aborted. Its traceback follows.
      if (signal !== MORE) throw new Lost();
      await this.#write(code.subarray(sent, sent + window));
    }
    await this.#write(END);
    await this.#readTo(END);
  }

  #write(data: string | Uint8Array, ms = TIMEOUT_MS): Promise<void> {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    return withDeadline(Date.now() + ms, this.#writer.write(bytes));
  }

  async #read(count: number): Promise<string> {
    await this.#waitFor(() => this.#unread.length >= count, TIMEOUT_MS);
    return this.#take(count);
  }

  async #readTo(ending: string, ms = TIMEOUT_MS): Promise<string> {
    await this.#waitFor(() => this.#unread.includes(ending), ms);
    const bytes = this.#take(this.#unread.indexOf(ending));
    this.#take(ending.length);
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  }

  #take(count: number): string {
    const taken = this.#unread.slice(0, count);
    this.#unread = this.#unread.slice(count);
    return taken;
  }

  async #waitFor(arrived: () => boolean, ms: number): Promise<void> {
    const deadline = Date.now() + ms;
    while (!arrived()) {
      // A read that outlasts one wait is kept for the next, or its bytes would be lost.
      this.#reading ??= this.#reader.read().then(({ value }) => {
        if (!value) throw new Lost();
        for (const byte of value) this.#unread += String.fromCharCode(byte);
        this.#reading = undefined;
      });
      await withDeadline(deadline, this.#reading);
    }
  }
}

function withDeadline(deadline: number, transfer: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Silent()), deadline - Date.now());
    transfer.then(resolve, () => reject(new Lost())).finally(() => clearTimeout(timer));
  });
}
