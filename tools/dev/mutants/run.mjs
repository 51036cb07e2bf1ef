// node run.mjs RUNTIME: plays each game of the JSON on stdin in one MicroPython, which is replaced
// only when a game freezes it or kills it. Prints a line of JSON for each game.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";

const FROZEN_MS = 2500;
const { files, games } = JSON.parse(fs.readFileSync(0, "utf8"));
const { loadMicroPython } = await import(pathToFileURL(path.join(process.argv[2], "micropython.mjs")));

async function start() {
  const python = await loadMicroPython({ pystack: 8192, stdout() {}, stderr() {} });
  for (const [name, content] of Object.entries(files)) {
    python.FS.mkdirTree(`/${path.posix.dirname(name)}`);
    python.FS.writeFile(`/${name}`, Buffer.from(content, "base64"));
  }
  return python.pyimport("on_micropython");
}

/** A game is frozen if it takes FROZEN_MS of the processor, however long that is on a busy machine. */
async function adviceFor(game, timeout = 2 * FROZEN_MS) {
  const before = process.cpuUsage();
  try {
    globalThis.play = () => player.play(game);
    return vm.runInThisContext("play()", { timeout });
  } catch (error) {
    if (error.name === "PythonError") return JSON.stringify([`Crashed: ${error.message}`, 0]);
    const died = error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT";
    const hadTime = process.cpuUsage(before).user > FROZEN_MS * 1000;
    player = await start();
    return died || hadTime ? player.halted(game, died) : adviceFor(game, 2 * timeout);
  }
}

let player = await start();
for (const game of games) {
  console.log(`{"warnings": ${player.warnings(game)}, "advice": ${await adviceFor(game)}}`);
}
