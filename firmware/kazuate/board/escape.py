"""The way out of a game that never yields: hold both buttons, and the Pico restarts.

An exception would not do, because a game may catch every one.
"""

from machine import Timer, reset

from kazuate.input.events import BOTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_CHECK_MS = 250
_CHECKS = 7  # So it acts within two seconds, and well after the menu would have opened.


class Escape:
    def __init__(self, buttons: "Callable[[], int]", last_words: "Callable[[], None]") -> None:
        self.stuck_checks = 0  # The main loop sets this to 0 on every turn.
        self._buttons = buttons
        self._last_words = last_words
        self._timer = Timer(-1, period=_CHECK_MS, callback=self._check)

    def stop(self) -> None:
        self._timer.deinit()

    def _check(self, _: Timer) -> None:
        self.stuck_checks = self.stuck_checks + 1 if self._buttons() == BOTH else 0
        if self.stuck_checks >= _CHECKS:
            try:
                self._last_words()
            finally:
                reset()
