# Kazuate starts here when the Pico gets power. The pins are in kazuate/wiring.py.
from random import randrange

from kazuate.app import App
from kazuate.board.console import Console
from kazuate.board.flash import Flash
from kazuate.board.pico import Pico
from kazuate.kit import Kit

Pico(App(Kit(randrange, Flash())), Console()).run()
