# Kazuate starts here when the Pico gets power. The pins are in kazuate/wiring.py.
import sys

# Import the built-in modules with an empty path. Otherwise each import of one searches the flash
# first, which is slow, and a stray random.py there would replace the real module.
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
    # Use no Kazuate module here, because any of them may be the broken one.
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
