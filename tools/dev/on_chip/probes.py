"""What the benchmark runs at the emulated chip's prompt."""

import gc
import time
from random import randrange

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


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


def trick_size() -> int:
    """Bytes of heap, on a chip that has loaded nothing of Kazuate's yet."""
    gc.collect()
    before = gc.mem_alloc()
    from kazuate.rules.deck import Deck

    deck = Deck(64)
    gc.collect()
    return gc.mem_alloc() - before if deck else 0


def trick() -> int:
    from kazuate.rules.deck import Deck, spell

    deck, answers = Deck(64), [True] * 6

    def perform() -> None:
        deck.shuffle(randrange)
        deck.card(1)
        deck.number(spell(answers))

    return cost(perform)[1]


def sorts(size: int) -> list[tuple[int, int]]:
    """Twenty cards, each half of a shuffled deck: by flags, and by `sorted`."""
    from kazuate.rules.deck import Deck
    from kazuate.rules.flag_sort import FlagSort

    deck, cards = Deck(size), []
    for _ in range(20):
        deck.shuffle(randrange)
        cards.append(bytearray([deck.number(code) for code in range(size // 2)]))

    def each_card(sort: "Callable[[bytearray], object]") -> tuple[int, int]:
        def work() -> None:
            for card in cards:
                sort(card)

        return cost(work)

    by_sorted = each_card(sorted)  # First, because the flag sort leaves the cards in order.
    return [each_card(FlagSort(size).sort), by_sorted]
