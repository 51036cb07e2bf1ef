"""Reports a missing or miswired display on the LED and the console."""

from machine import Pin

from kazuate import wiring
from kazuate.board.display import MISSING, SWAPPED
from kazuate.ui.words import t

BLINKS = {MISSING: 2, SWAPPED: 4}
_BEAT_MS = 200
_PAUSE_BEATS = 6


class Alarm:
    def __init__(self) -> None:
        self._led = Pin("LED", Pin.OUT)  # The pin goes by name, as a Pico W's is not GP25.

    def blink(self, now: int, fault: str) -> None:
        beats = 2 * BLINKS.get(fault, 0)
        beat = now // _BEAT_MS % (beats + _PAUSE_BEATS)
        self._led.value(beat < beats and beat % 2 == 0)

    @staticmethod
    def in_words(fault: str) -> str:
        pins = wiring.DISPLAY_SDA, wiring.DISPLAY_SCL
        if fault == SWAPPED:
            return t("SDA and SCL are swapped. Put SDA on GP{} and SCL on GP{}.", *pins)
        if fault == MISSING:
            return t("No display. Check VCC to 3V3, GND, SDA to GP{} and SCL to GP{}.", *pins)
        return t("The display answers now.")
