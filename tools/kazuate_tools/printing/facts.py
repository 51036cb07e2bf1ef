"""What the templates may quote. Every card, answer and pin comes from the firmware."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from kazuate import wiring
from kazuate.board.alarm import BLINKS
from kazuate.rules import dice, experiment, lie_code
from kazuate.rules.deck import Deck, on_card
from kazuate.rules.reversal import Rule, fold
from kazuate_tools.portable.classroom import expected_gap
from kazuate_tools.reversal.working import Working

# The Pico's pins 1 to 40, down the left side and up the right.
PINOUT = """
    GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 EN GND VSYS VBUS
""".split()  # noqa: SIM905 - two rows, as on the board


def facts(seed: int) -> dict[str, object]:
    shuffled = Deck(64)
    shuffled.shuffle(random.Random(seed).randrange)
    return {
        "wires": _wires(),
        "blinks": BLINKS,
        "seed": seed,
        "plain": Deck(64),
        "shuffled": shuffled,
        "Deck": Deck,
        "cards_for": lambda numbers: (numbers - 1).bit_length(),
        "still_possible": _still_possible,
        "replies": _replies,
        "worths": _worths,
        "binary": lambda number: f"{number:b}",
        "lie_code": lie_code,
        "distance": _distance,
        "fooled_by": _fooled_by,
        "dice": dice,
        "shares_and_misses": _shares_and_misses,
        "experiment": experiment,
        "expected_gap": cache(expected_gap),
        "Rule": Rule,
        "grid": lambda text, width: "".join(fold(text, width)),
        "reverse": lambda text, rule: Working(list(text), rule).text,
    }


def _still_possible(deck: Deck, seen: int) -> int:
    """How many numbers remain after `seen` cards. All answers leave as many, so assume Yes."""
    cards = (set(deck.card(mask)) for mask in deck.masks[:seen])
    return len(set(range(1, deck.size + 1)).intersection(*cards))


def _replies(deck: Deck, masks: Sequence[int], number: int, lies: Sequence[int] = ()) -> list[bool]:
    """What someone who thinks of `number` says to each card, lying at the indexes in `lies`."""
    return [on_card(deck.code(number), mask) != (at in lies) for at, mask in enumerate(masks)]


def _worths(number: int) -> list[int]:
    """The first numbers of the plain cards that hold `number`."""
    deck = Deck(64)
    return [mask for mask in deck.masks if number in deck.card(mask)]


def _distance(deck: Deck) -> int:
    """The fewest of the Fibber's cards on which two numbers' answers differ."""
    masks = lie_code.masks(deck)
    return min(
        sum(on_card(one, mask) != on_card(other, mask) for mask in masks)
        for one, other in combinations(range(deck.size), 2)
    )


def _fooled_by(deck: Deck, lies: int) -> tuple[int, int]:
    """How many ways of telling `lies` lies give a wrong number, and how many ways there are.

    The count is the same for every number, so this tries 1.
    """
    masks = lie_code.masks(deck)
    ways = list(combinations(range(len(masks)), lies))
    found = (lie_code.decode(deck, _replies(deck, masks, 1, way)) for way in ways)
    return sum(each is not None and each[0] != 1 for each in found), len(ways)


def _shares_and_misses(chips: list[int], counts: list[int]) -> tuple[list[int], list[int]]:
    """The working behind a gap, for a number of rolls that divides 100."""
    shares = [count * dice.CHIPS // sum(counts) for count in counts]
    return shares, [abs(chip - share) for chip, share in zip(chips, shares, strict=True)]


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
