"""The kit in a terminal: the panel's pixels as characters, and keys as fingers."""

import time
from functools import partial
from queue import Queue
from threading import Thread

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window, WindowAlign

from kazuate.input.events import BOTH, LEFT, RIGHT
from kazuate_tools.fakes.panel import HEIGHT, WIDTH, lit
from kazuate_tools.simulator import Simulator

_HELP = "← or n: left    → or y: right    ↓ or b: back    ↑ or m: menu    q: quit"
# The arrows are fingers on the buttons. The letters are the text mode's keys.
_ARROWS = {"left": LEFT, "right": RIGHT, "down": BOTH}
_PRESS_MS = 80
_FRAME_MS = 30

# A Braille character has 2x4 dots. This is where each of its bits is.
_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


def as_braille(frame: bytes) -> list[str]:
    """64 columns by 16 rows, which fits any terminal."""
    return [
        "".join(
            chr(0x2800 + sum(lit(frame, x + i, y + j) << bit for bit, (i, j) in enumerate(_DOTS)))
            for x in range(0, WIDTH, 2)
        )
        for y in range(0, HEIGHT, 4)
    ]


def as_blocks(frame: bytes) -> list[str]:
    """128 columns by 32 rows: solid pixels, for a window with the room."""
    return [
        "".join(" ▀▄█"[lit(frame, x, y) + 2 * lit(frame, x, y + 1)] for x in range(WIDTH))
        for y in range(0, HEIGHT, 2)
    ]


class Terminal:
    """The kit runs in a thread of its own, so that q works even if a child's game never yields."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._typed: Queue[str] = Queue()
        self._frame = simulator.panel.frame()
        keys = KeyBindings()
        for key in (*_ARROWS, *"nybmNYBM"):
            keys.add(key)(partial(self._on_key, key))
        keys.add("up")(partial(self._on_key, "m"))
        for key in ("q", "Q", "c-c", "c-d"):
            keys.add(key)(lambda event: event.app.exit())
        view = FormattedTextControl(self._view, show_cursor=False)
        self._application: Application[None] = Application(
            Layout(Window(view, align=WindowAlign.CENTER)), key_bindings=keys, full_screen=True
        )

    def run(self) -> None:
        kit = Thread(target=self._run_kit, daemon=True)
        self._application.run(pre_run=kit.start)
        self._typed.put("q")
        kit.join(timeout=3)

    def _on_key(self, key: str, _: KeyPressEvent) -> None:
        self._typed.put(key)

    def _run_kit(self) -> None:
        self._pass(_FRAME_MS)
        while True:
            key = "" if self._typed.empty() else self._typed.get()
            if key == "q":
                self._simulator.app.store.flush()
                return
            if key in _ARROWS:
                self._simulator.hold(_ARROWS[key])
                self._pass(_PRESS_MS)
                self._simulator.hold(0)
            elif key:
                self._simulator.app.key(key)
            self._pass(_FRAME_MS)

    def _pass(self, ms: int) -> None:
        """Let the kit's time go by, and as much real time unless keys are waiting."""
        self._simulator.wait(ms)
        if (frame := self._simulator.panel.frame()) != self._frame:
            self._frame = frame
            self._application.invalidate()
        if self._typed.empty():
            time.sleep(ms / 1000)

    def _view(self) -> StyleAndTextTuples:
        size = self._application.output.get_size()
        roomy = size.columns >= WIDTH + 4 and size.rows >= HEIGHT // 2 + 4
        rows = (as_blocks if roomy else as_braille)(self._frame)
        edge = "─" * (len(rows[0]) + 2)
        view: StyleAndTextTuples = [("", f"╭{edge}╮\n")]
        for row in rows:
            view += [("", "│"), ("bold fg:ansibrightcyan bg:ansiblack", f" {row} "), ("", "│\n")]
        return [*view, ("", f"╰{edge}╯\n\n{_HELP}")]
