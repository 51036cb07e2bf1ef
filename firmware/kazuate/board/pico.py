"""Joins the app to the pins, the panel and the console."""

import time

from kazuate.board.buttons import Buttons
from kazuate.board.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.app import App
    from kazuate.board.alarm import Alarm
    from kazuate.board.console import Console

_POLL_MS = 2


class Pico:
    def __init__(self, app: "App", console: "Console") -> None:
        self._app = app
        self._console = console
        self._buttons = Buttons()
        self._display = Display(app.canvas.frame)
        self._alarm: Alarm | None = None
        self._fault = ""  # The last one that the console was told of.
        self._text_mode = False
        self._printed = 0

    def run(self) -> None:
        while True:
            time.sleep_ms(self.step(time.ticks_ms()))

    def step(self, now: int) -> int:
        """Do what there is to do now. Returns how many milliseconds to rest."""
        app = self._app
        key = self._console.poll()
        if key:
            self._take(key)
        if app.tick(now, self._buttons.read()):
            settings = app.kit.settings
            self._display.show(app.light(), settings["turned_over"], settings["display"])
        busy = self._display.step(now)
        if self._display.fault or self._fault:
            self._sound_alarm(now)
        if self._text_mode:
            self._print()
        return 0 if busy else _POLL_MS

    def _take(self, key: str) -> None:
        self._text_mode = True
        self._print()  # What the key answers, if it is the first.
        if not self._app.key(key) and key == "\r" and self._fault:
            self._fault = ""  # Enter says it all again: the console may only now have been opened.

    def _sound_alarm(self, now: int) -> None:
        from kazuate.board import alarm

        fault = self._display.fault
        self._alarm = self._alarm or alarm.Alarm()
        self._alarm.blink(now, fault)
        if fault != self._fault:
            self._fault = fault
            self._console.write(alarm.in_words(fault) + "\n\n")
            self._text_mode = True
            self._printed = 0

    def _print(self) -> None:
        if self._printed != self._app.shown:
            self._printed = self._app.shown
            self._console.write(self._app.screen.as_text() + "\n\n")
