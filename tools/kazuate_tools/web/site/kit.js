// The hardware, for the firmware that runs in MicroPython: a panel, two buttons and some storage.
import { loadMicroPython } from "./micropython.mjs";

// The arrows are fingers on the buttons. The letters are the text mode's keys.
const ARROWS = { arrowleft: 1, arrowright: 2, arrowdown: 3 };
const KEYS = { n: "n", y: "y", b: "b", m: "m", arrowup: "m" };
const CANCEL = "cancel";
// A tap can be briefer than any real contact, and would be taken for bounce.
const SHORTEST_MS = 25;

const canvas = document.querySelector("canvas");
const buttons = [...document.querySelectorAll("button")];

const page = {
  load(name) {
    try {
      return localStorage.getItem(name) ?? "";
    } catch {
      return "";
    }
  },
  save(name, text) {
    try {
      if (text) localStorage.setItem(name, text);
      else localStorage.removeItem(name);
      return true;
    } catch {
      return false;
    }
  },
  paint(hex, light, turnedOver) {
    const image = new ImageData(128, 64);
    for (let pixel = 0; pixel < 128 * 64; pixel++) {
      const x = pixel % 128, y = pixel >> 7;
      const byte = parseInt(hex.substr(2 * ((y >> 3) * 128 + x), 2), 16);
      if ((byte >> (y & 7)) & 1) image.data.set([200, 240, 255, 95 + 40 * light], 4 * pixel);
    }
    canvas.getContext("2d").putImageData(image, 0, 0);
    canvas.classList.toggle("turned-over", turnedOver);
  },
  tell(text, left, right, language) {
    document.documentElement.lang = language;
    document.querySelector("#text").textContent = text;
    buttons[0].textContent = left;
    buttons[2].textContent = right;
  },
};

function fitPanel() {
  const room = Math.min(innerWidth - 22, (innerHeight - 150) * 2, (innerHeight - 75) * 1.7);
  const scale = Math.max(1, Math.floor((room * devicePixelRatio) / 128));
  document.documentElement.style.setProperty("--panel", `${(128 * scale) / devicePixelRatio}px`);
}

// What each finger or key holds down, and the changes that the firmware has yet to see.
const holding = new Map();
const changes = [];

function hold(finger, bits) {
  if ((holding.get(finger) ?? 0) === bits) return;
  if (bits) holding.set(finger, bits);
  else holding.delete(finger);
  const down = [...holding.values()].reduce((all, each) => all | each, 0);
  changes.push(down);
  for (const button of buttons) button.classList.toggle("down", (~down & button.dataset.buttons) === 0);
}

// A finger that slides off, or that the browser takes back, answers nothing.
function abandon(finger) {
  if (!holding.has(finger)) return;
  changes.push(CANCEL);
  hold(finger, 0);
}

function listen() {
  for (const button of buttons) {
    const bits = Number(button.dataset.buttons);
    button.onpointerdown = (event) => {
      if (event.button !== 0) return;
      button.releasePointerCapture(event.pointerId); // Or a touch would never be seen to leave.
      hold(event.pointerId, bits);
    };
    button.onpointerleave = (event) => abandon(event.pointerId);
    button.onkeydown = (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault(); // Each repeat would click.
    };
    button.oncontextmenu = (event) => event.preventDefault();
    // Enter, Space and screen readers click without a pointer.
    button.onclick = (event) => event.detail === 0 && [bits, 0].forEach((each) => hold("click", each));
  }
  onpointerup = (event) => hold(event.pointerId, 0);
  onpointercancel = (event) => abandon(event.pointerId);
  onkeydown = (event) => {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (Object.hasOwn(ARROWS, key)) hold(event.code, ARROWS[key]);
    else if (!Object.hasOwn(KEYS, key)) return;
    else if (!event.repeat) changes.push(KEYS[key]);
    event.preventDefault();
  };
  onkeyup = (event) => hold(event.code, 0);
  onblur = () => [...holding.keys()].forEach(abandon);
}

async function powerOn() {
  const [python, files] = await Promise.all([
    loadMicroPython({ pystack: 8192 }),
    fetch("firmware.json").then((response) => response.json()),
  ]);
  for (const [path, content] of Object.entries(files)) {
    python.FS.mkdirTree("/" + path.replace(/[^/]*$/, ""));
    python.FS.writeFile("/" + path, Uint8Array.from(atob(content), (char) => char.charCodeAt(0)));
  }
  const link = new URLSearchParams(location.search);
  const [game, language] = ["game", "lang"].map((name) => (link.get(name) ?? "").toLowerCase());
  const { tick, key, cancel, flush } = python.pyimport("browser").Browser(page, game, language);
  let down = 0, changedAt = 0;
  const step = () => {
    const now = Math.floor(performance.now()) % 2 ** 30;
    tick(now, down);
    if (changes.length && performance.now() - changedAt >= SHORTEST_MS) {
      const change = changes.shift();
      if (change === CANCEL) cancel();
      else if (typeof change === "string") key(change);
      else down = change;
      tick(now, down);
      changedAt = performance.now();
    }
  };
  step();
  setInterval(step, 8);
  onpagehide = () => flush();
  document.querySelector("#waiting").remove();
}

onresize = fitPanel;
fitPanel();
await powerOn();
listen();
