// MicroPython, in a Worker. It answers calls from python.ts, one at a time.
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import { strFromU8, strToU8, unzipSync } from "fflate";

declare const proxy_js_ref: unknown[]; // MicroPython's table of the JS objects visible to Python.

const WASM = "micropython.wasm";
const MOST_LINES = 200; // This is per call, so that a printing loop cannot flood the page.
let lines = 0;

function print(line: string): void {
  if (lines++ < MOST_LINES) postMessage({ printed: line.slice(0, 500) });
}

async function start(runtime: string) {
  const { [WASM]: wasm, ...files } = unzipSync(strToU8(atob(runtime), true));
  const url = `data:application/wasm;base64,${btoa(strFromU8(wasm as Uint8Array, true))}`;
  const python = await loadMicroPython({ url, pystack: 8192, stdout: print, stderr: print });
  proxy_js_ref[0] = Object.create(null); // Hide the global object from Python's `js` module.
  for (const [path, content] of Object.entries(files)) {
    python.FS.mkdirTree(`/${path.replace(/[^/]*$/, "")}`);
    python.FS.writeFile(`/${path}`, content);
  }
  return python.pyimport("kazuate_tools.portable.page.bridge").call;
}

self.onmessage = (first: MessageEvent<string>) => {
  const started = start(first.data);
  self.onmessage = async ({ data }: MessageEvent<string>) => {
    try {
      const call = await started;
      lines = 0;
      postMessage({ result: call(data) });
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
};
