# Kazuate starts here when the Pico gets power. The pins are in kazuate/wiring.py.
from kazuate.board import first_screen
from kazuate.board.display import Display
from kazuate.board.flash import Flash

flash, display = Flash(), Display()
first_screen.show(flash, display)

# ruff: noqa: E402 - the picture comes first, because these take a third of a second to load
from random import randrange
from time import ticks_ms

from kazuate.app import App
from kazuate.board.console import Console
from kazuate.board.pico import Pico
from kazuate.kit import Kit

app = App(Kit(randrange, flash))
pico = Pico(app, display, Console(), ticks_ms)
pico.step()
if app.kit.last_opened == "mind":
    first_screen.keep(flash, app.canvas.frame, app.look())
pico.run()
