// node run.mjs RUNTIME FOLDER: copies FOLDER into MicroPython's filesystem and runs its script.py.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(path.join(runtime, "micropython.mjs")));
const python = await loadMicroPython({ pystack: 8192, stdout: console.log });
for (const name of fs.readdirSync(folder, { recursive: true })) {
  const inside = "/" + name.replaceAll(path.sep, "/");
  if (fs.statSync(path.join(folder, name)).isDirectory()) python.FS.mkdirTree(inside);
  else python.FS.writeFile(inside, fs.readFileSync(path.join(folder, name)));
}
try {
  python.runPython("import script");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
