"""Looks at the wiring with the kit's own code, so it finds what the kit would, in its words."""

import time

from kazuate.board.alarm import Alarm
from kazuate.board.buttons import Buttons
from kazuate.board.display import MISSING, Display
from kazuate.system import selftest
from kazuate.ui import words
from kazuate.ui.canvas import Canvas
from kazuate.ui.renderer import Look

buttons = Buttons()


def try_display(language: str) -> object:
    """Shows the test pattern. Returns the fault, or else "", the display's chip and its address."""
    words.use(language)
    canvas, display = Canvas(), Display()
    selftest.Pattern().render(canvas)
    display.show(canvas.frame, Look(3, False, "auto"))
    if not display.oled:
        return Alarm.in_words(display.fault or MISSING), "", ""
    return "", display.oled.detected.upper(), f"0x{display.oled.address:X}"


def stuck() -> str:
    down = buttons.read()
    return selftest.stuck(down) if down else ""


def felt() -> int:
    """The buttons of the next press, once it is over, or 0 after ten seconds."""
    for _ in range(1000):
        time.sleep_ms(10)
        if down := buttons.read():
            for _ in range(500):
                time.sleep_ms(20)
                if not buttons.read():
                    break
            time.sleep_ms(50)  # The contact bounces.
            return down
    return 0
