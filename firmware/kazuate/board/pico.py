"""Joins the app to the pins, the panel and the console."""

import builtins
import gc
import time

from machine import Timer, reset

from kazuate.board.console import host_is_awake
from kazuate.input import BOTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from kazuate.app import App
    from kazuate.board.alarm import Alarm
    from kazuate.board.buttons import Buttons
    from kazuate.board.buzzer import Buzzer
    from kazuate.board.console import Console
    from kazuate.board.display import Display

_WAITING_MS = 8
_BUSY_MS = 1  # Poll fast during a press, because the player waits from its release.
_NAP_MS = 5
_NAPS = 10
_CHECK_MS = 250
_CHECKS = 7  # Escape restarts the Pico after 1.75 s, well after the menu would have opened.
_print = print


def collect_often() -> None:
    """Collect garbage early, because waiting until the heap is full leaves it fragmented.

    A lower threshold would delay presses: even idle polling allocates, and would trigger
    collections.
    """
    gc.collect()
    gc.threshold(gc.mem_free() // 3)


def _print_if_heard(*values: object, **options: "Any") -> None:
    """Stands in for `print`, so that a child's game also plays on while the computer sleeps."""
    if host_is_awake():
        _print(*values, **options)


class Escape:
    """The way out of a game that never yields: hold both buttons, and the Pico restarts.

    An exception would not do, because a game may catch every one.
    """

    def __init__(self, buttons: "Callable[[], int]", before_reset: "Callable[[], None]") -> None:
        self.stuck_checks = 0  # The main loop sets this to 0 on every turn.
        self._buttons = buttons
        self._before_reset = before_reset
        self._timer = Timer(-1, period=_CHECK_MS, callback=self._check)

    def stop(self) -> None:
        self._timer.deinit()

    def _check(self, _: Timer) -> None:
        self.stuck_checks = self.stuck_checks + 1 if self._buttons() == BOTH else 0
        if self.stuck_checks >= _CHECKS:
            try:
                self._before_reset()
            finally:
                reset()


class Pico:
    def __init__(
        self,
        app: "App",
        display: "Display",
        buttons: "Buttons",
        console: "Console",
        clock: "Callable[[], int]",
    ) -> None:
        self._app = app
        self._display = display
        self._console = console
        self._clock = clock
        self._buttons = buttons
        self._alarm: Alarm | None = None
        self._buzzer: Buzzer | None = None
        self._pitch, self._light = 0, False
        self._fault = ""  # The last one that the console was told of.
        self._text_mode = False
        self._printed = 0
        buttons.watch(clock, app.input.edge)

    def run(self) -> None:
        escape = Escape(self._buttons.read, self._app.give_up)
        builtins.print = _print_if_heard
        try:
            self._loop(escape)
        finally:
            builtins.print = _print
            escape.stop()
            self._signal(0, False)
            self._app.store.flush()  # Ctrl-C, as from `kazuate flash`, loses nothing.

    def _loop(self, escape: Escape) -> None:
        collect_often()
        tidy = True
        while True:
            escape.stuck_checks = 0
            if self.step() == _BUSY_MS:
                tidy = False
                time.sleep_ms(_BUSY_MS)
            elif tidy:
                self._nap()
            else:
                # Re-enable the pin interrupt, which _nap needs: a full stack can disable it.
                self._buttons.watch(self._clock, self._app.input.edge)
                gc.collect()  # Collect while idle, so that no press waits for it.
                tidy = True

    def _nap(self) -> None:
        """Sleep until the pin interrupt sees a press. This costs less than running the loop."""
        controls = self._app.input
        for _ in range(_NAPS):
            quiet_at = self._clock()
            time.sleep_ms(_NAP_MS)
            if controls.busy:
                break
        controls.was_quiet_until(quiet_at)

    def step(self) -> int:
        """Do what there is to do now. Returns how many milliseconds to rest."""
        app, display = self._app, self._display
        key = self._console.poll()
        if key:
            self._take(key)
        now = self._clock()
        drawn = app.tick(now, self._buttons.read())
        if drawn:
            display.show(app.renderer.frame, app.renderer.look)
        else:
            display.watch(now)
        self._signal(app.pitch, app.light)
        if display.fault or self._fault:
            self._raise_alarm(now)
        if self._text_mode:
            self._print()
        return _BUSY_MS if drawn or key or app.busy or self._console.sending else _WAITING_MS

    def _take(self, key: str) -> None:
        self._text_mode = True
        self._print()  # On the first key, print the screen that it is about to answer.
        if not self._app.key(key) and key == "\r":
            self._fault = ""  # Enter repeats the warning, for a console that was opened late.

    def _signal(self, pitch: int, light: bool) -> None:
        if pitch == self._pitch and light == self._light:
            return
        if not self._buzzer:
            from kazuate.board.buzzer import Buzzer  # Power-on is silent, so it need not wait.

            self._buzzer = Buzzer()
        old_pitch, old_light = self._pitch, self._light
        self._pitch, self._light = pitch, light  # First, so that Ctrl-C cannot leave a pin on.
        if pitch != old_pitch:
            self._buzzer.sound(pitch)
        if light != old_light:
            self._buzzer.light(light)

    def _raise_alarm(self, now: int) -> None:
        if not self._alarm:
            from kazuate.board.alarm import Alarm  # A kit that is wired well never loads it.

            self._alarm = Alarm()
        fault = self._display.fault
        self._alarm.blink(now, fault)
        if fault != self._fault:
            self._fault = fault
            self._console.write(self._alarm.in_words(fault) + "\n\n")
            self._text_mode = True
            self._printed = 0

    def _print(self) -> None:
        if self._printed != self._app.changes:
            self._console.write(self._app.text() + "\n\n")
            self._printed = self._app.changes
