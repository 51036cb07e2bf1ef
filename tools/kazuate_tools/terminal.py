"""The kit in a terminal: the panel's pixels as characters, and keys as fingers."""

import asyncio
import time

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window, WindowAlign

from kazuate_tools.fakes.panel import HEIGHT, WIDTH, lit
from kazuate_tools.simulator import Simulator

_HELP = "← or n: left    → or y: right    ↓ or b: back    ↑ or m: menu    q: quit"
_KEYS = {"n": "left", "y": "right", "b": "down", "m": "up"}
_BUTTONS = {"n": 1, "y": 2, "b": 3}
_PRESS_MS = 80
_FRAME_SECONDS = 0.02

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
    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._held_ms = 0  # How much longer the buttons stay down.
        keys = KeyBindings()
        for letter, arrow in _KEYS.items():
            for key in (letter, letter.upper(), arrow):
                keys.add(key)(self._on_key)
        for key in ("q", "Q", "c-c", "c-d"):
            keys.add(key)(lambda event: event.app.exit())
        window = Window(
            FormattedTextControl(self._view, show_cursor=False), align=WindowAlign.CENTER
        )
        self._application: Application[None] = Application(
            Layout(window), key_bindings=keys, full_screen=True
        )

    def run(self) -> None:
        def start_clock() -> None:
            self._application.create_background_task(self._keep_time())

        self._application.run(pre_run=start_clock)
        self._release()
        self._simulator.settle()

    def _on_key(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        letter = next(letter for letter, arrow in _KEYS.items() if key.lower() in (letter, arrow))
        self._release()
        if letter in _BUTTONS:
            self._simulator.hold(_BUTTONS[letter])
            self._held_ms = _PRESS_MS
        else:
            self._simulator.app.key(letter)

    def _release(self) -> None:
        """Finish the press in progress, so that fast typing loses no key."""
        self._simulator.wait(self._held_ms)
        self._held_ms = 0
        self._simulator.hold(0)
        self._simulator.wait(40)

    async def _keep_time(self) -> None:
        shown = b""
        while True:
            began = time.monotonic()
            await asyncio.sleep(_FRAME_SECONDS)
            passed = min(round((time.monotonic() - began) * 1000), 200)
            self._simulator.wait(passed)
            self._held_ms = max(self._held_ms - passed, 0)
            if not self._held_ms:
                self._simulator.hold(0)
            if (frame := self._simulator.panel.frame()) != shown:
                shown = frame
                self._application.invalidate()

    def _view(self) -> StyleAndTextTuples:
        size = self._application.output.get_size()
        roomy = size.columns >= WIDTH + 4 and size.rows >= HEIGHT // 2 + 4
        rows = (as_blocks if roomy else as_braille)(self._simulator.panel.frame())
        edge = "─" * (len(rows[0]) + 2)
        view: StyleAndTextTuples = [("", f"╭{edge}╮\n")]
        for row in rows:
            view += [("", "│"), ("bold fg:ansibrightcyan bg:ansiblack", f" {row} "), ("", "│\n")]
        return [*view, ("", f"╰{edge}╯\n\n{_HELP}")]
