"""Run as main.py: prints the bytes of heap that deck.py, flag_sort.py and a deck of 64 take.

It is not in probes.py, which would load many of the same names first and so hide their cost. If the
figure jumps by 1,152, the collector has mistaken some number for the address of a closed file.
"""

import gc
import time


def used() -> int:
    gc.collect()
    return gc.mem_alloc()


def measure() -> int:
    before = used()
    from kazuate.rules.deck import Deck

    deck = Deck(64)
    return used() - before if deck else 0


time.sleep_ms(100)  # What is printed before USB is up is lost.
print("\n=", measure())
