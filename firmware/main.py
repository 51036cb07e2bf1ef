# Kazuate starts here when the Pico gets power. The pins are in kazuate/wiring.py.
import sys

# MicroPython looks in the flash for these at each import: slow, and a stray random.py would win.
path = sys.path[:]
sys.path.clear()
sys.modules.clear()
for name in "array collections errno io json machine os random select time".split():
    sys.modules[name] = __import__(name)
sys.path.extend(path)

from random import randrange
from time import sleep_ms, ticks_ms

from machine import Pin

try:
    from kazuate.app import App
    from kazuate.board.buttons import Buttons
    from kazuate.board.console import Console
    from kazuate.board.display import Display
    from kazuate.board.flash import Flash
    from kazuate.board.pico import Pico
    from kazuate.storage.store import Store

    buttons = Buttons()
    app = App(Store(Flash()), randrange, "selftest" if buttons.read() else "mind")
    pico = Pico(app, Display(), buttons, Console(), ticks_ms)
    pico.run()
except Exception as error:
    # Any of our files may be the broken one, so this uses none.
    led = Pin("LED", Pin.OUT)
    try:
        while True:
            sys.print_exception(error)
            print("Kazuate cannot start. Run `kazuate doctor` on a computer.")
            for _ in range(50):
                led.toggle()
                sleep_ms(100)
    finally:
        led.off()
