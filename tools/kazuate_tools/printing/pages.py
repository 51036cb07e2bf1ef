"""Fills the templates. Every card, answer and pin on them comes from the firmware."""

import random

from jinja2 import Environment, PackageLoader, StrictUndefined

from kazuate import wiring
from kazuate.board.alarm import BLINKS
from kazuate.rules import dice
from kazuate.rules.deck import Deck
from kazuate.rules.reversal import Rule, fold
from kazuate_tools.dice.classroom import expected_gap
from kazuate_tools.reversal.working import Working

LANGUAGES = ("en", "ja")
PAGES = ("build", "cards", "worksheet-mind", "worksheet-dice", "worksheet-backwards", "teacher")

# The Pico's pins 1 to 40, down the left side and up the right.
PINOUT = """
    GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 EN GND VSYS VBUS
""".split()  # noqa: SIM905 - two rows, as on the board


def render(name: str, language: str, seed: int = 1) -> str:
    """`name` is a file in templates/."""
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    shuffled, small = Deck(64), Deck(16)
    shuffled.shuffle(random.Random(seed).randrange)
    environment.globals.update(
        language=language,
        say=lambda *versions: versions[LANGUAGES.index(language)],
        wires=_wires(),
        blinks=BLINKS,
        plain=Deck(64),
        shuffled=shuffled,
        small=small,
        seed=seed,
        dice=dice,
        expected_gap=expected_gap,
        Rule=Rule,
        grid=lambda text, width: "".join(fold(text, width)),
        reverse=lambda text, rule: Working(list(text), rule).text,
    )
    return environment.get_template(name).render()


def _wires() -> dict[str, tuple[int, str]]:
    """Each wire's physical pin, and that pin's name."""

    def pin(gp: int) -> int:
        return PINOUT.index(f"GP{gp}") + 1

    def ground_beside(gp: int) -> int:
        grounds = (number for number, name in enumerate(PINOUT, 1) if name == "GND")
        return min(grounds, key=lambda number: abs(number - pin(gp)))

    pins = {
        "SDA": pin(wiring.DISPLAY_SDA),
        "SCL": pin(wiring.DISPLAY_SCL),
        "VCC": PINOUT.index("3V3") + 1,
        "GND": ground_beside(wiring.DISPLAY_SCL),
        "left": pin(wiring.LEFT_BUTTON),
        "left ground": ground_beside(wiring.LEFT_BUTTON),
        "right": pin(wiring.RIGHT_BUTTON),
        "right ground": ground_beside(wiring.RIGHT_BUTTON),
    }
    return {wire: (number, PINOUT[number - 1]) for wire, number in pins.items()}
