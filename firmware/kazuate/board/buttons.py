"""The two buttons' pins."""

from machine import Pin

from kazuate import wiring
from kazuate.ui.gestures import LEFT, RIGHT


class Buttons:
    def __init__(self) -> None:
        # A pressed button joins its pin to ground.
        self._left = Pin(wiring.LEFT_BUTTON, Pin.IN, Pin.PULL_UP)
        self._right = Pin(wiring.RIGHT_BUTTON, Pin.IN, Pin.PULL_UP)

    def read(self) -> int:
        return (0 if self._left.value() else LEFT) | (0 if self._right.value() else RIGHT)
