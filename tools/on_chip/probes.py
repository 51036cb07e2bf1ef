"""What the benchmark runs at the emulated chip's prompt."""

import gc
import time
from array import array
from random import randrange

from kazuate.rules.deck import Deck, spell
from kazuate.rules.flag_sort import FlagSort

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, MutableSequence


def cost(work: "Callable[[], object]") -> tuple[int, int]:
    """Microseconds, and bytes allocated."""
    gc.collect()
    before = gc.mem_alloc()
    start = time.ticks_us()
    work()
    taken = time.ticks_diff(time.ticks_us(), start)
    allocated = gc.mem_alloc() - before
    return taken, allocated


def waiting(step: "Callable[[], int]") -> int:
    """Bytes allocated by 300 turns of the loop, which is about two seconds."""

    def wait() -> None:
        for _ in range(300):
            time.sleep_ms(step())

    return cost(wait)[1]


def trick() -> int:
    deck, answers = Deck(64), [True] * 6

    def perform() -> None:
        deck.shuffle(randrange)
        deck.card(1)
        deck.number(spell(answers))

    return cost(perform)[1]


def bubble_sort(numbers: "MutableSequence[int]") -> None:
    for end in range(len(numbers) - 1, 0, -1):
        for index in range(end):
            if numbers[index] > numbers[index + 1]:
                numbers[index], numbers[index + 1] = numbers[index + 1], numbers[index]


def sorts(size: int) -> list[tuple[int, int]]:
    """One card, which is half of a shuffled deck: by flags, by bubble sort and by `sorted`."""
    deck = Deck(size)
    deck.shuffle(randrange)
    card = array("H", [deck.number(code) for code in range(size // 2)])
    first, second, sorter = array("H", card), array("H", card), FlagSort(size)
    return [
        cost(lambda: sorter.sort(first)),
        cost(lambda: bubble_sort(second)),
        cost(lambda: sorted(card)),
    ]
