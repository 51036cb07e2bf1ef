# Kazuate starts here when the Pico gets power. The pins are in kazuate/wiring.py.
# ruff: noqa: E402 - loading takes a third of a second, so the picture and the buttons come first
from kazuate.board import first_screen
from kazuate.board.display import Display
from kazuate.board.flash import Flash

flash, display = Flash(), Display()
first_screen.show(flash, display)

from time import ticks_ms

from kazuate.board.buttons import Buttons

buttons = Buttons(ticks_ms)

from random import randrange

from kazuate.app import App
from kazuate.board.console import Console
from kazuate.board.pico import Pico
from kazuate.kit import Kit

app = App(Kit(randrange, flash), "selftest" if buttons.held_at_start else "mind")
pico = Pico(app, display, buttons, Console(), ticks_ms)
pico.step()
if not (buttons.held_at_start or app.kit.buttons_down):
    first_screen.keep(flash, app.canvas.frame, app.look())
pico.run()
