"""Joins the app to the pins, the panel and the console."""

import time

from machine import I2C, Pin

from kazuate import wiring
from kazuate.board.buttons import Buttons
from kazuate.board.oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.app import App
    from kazuate.board.console import Console

_POLL_MS = 2


class Pico:
    def __init__(self, app: "App", console: "Console") -> None:
        self._app = app
        self._console = console
        self._buttons = Buttons()
        self._text_mode = False
        self._printed = 0
        self._oled: Oled | None = None
        sda, scl = Pin(wiring.DISPLAY_SDA), Pin(wiring.DISPLAY_SCL)
        bus = I2C(wiring.DISPLAY_I2C, sda=sda, scl=scl, freq=400_000)
        try:
            self._oled = Oled(bus, 0x3C, app.canvas.frame)
        except OSError:
            self._text_mode = True

    def run(self) -> None:
        while True:
            time.sleep_ms(self.step(time.ticks_ms()))

    def step(self, now: int) -> int:
        """Do what there is to do now. Returns how many milliseconds to rest."""
        key = self._console.poll()
        if key:
            self._text_mode = True
            self._print()
            self._app.key(key)
        changed = self._app.tick(now, self._buttons.read())
        if self._text_mode:
            self._print()
        if self._oled:
            if changed:
                settings = self._app.kit.settings
                self._oled.adjust(settings["brightness"], settings["turned_over"])
                self._oled.frame_changed()
            if self._oled.send():
                return 0
        return _POLL_MS

    def _print(self) -> None:
        if self._printed != self._app.shown:
            self._printed = self._app.shown
            self._console.write(self._app.screen.as_text() + "\n\n")
