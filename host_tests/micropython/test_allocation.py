LOCKED = """
import micropython
def locked(work):
    micropython.heap_lock()
    try:
        work()
    except MemoryError:
        return "allocates"
    finally:
        micropython.heap_unlock()
    return "clean"
"""


def test_the_lock_catches_an_allocation(micropython):
    assert micropython(LOCKED + "print(locked(lambda: sorted(b'cab')))") == ["allocates"]


def test_shuffling_sorting_and_decoding_allocate_nothing(micropython):
    script = """
from random import randrange
from kazuate.rules.deck import Deck, spell
from kazuate.rules.flag_sort import FlagSort
for size in (8, 64, 256):
    deck, sorter, answers = Deck(size), FlagSort(size), [True, False, True]
    numbers = bytearray([7, 2, 5])
    def trick():
        deck.shuffle(randrange)
        for mask in deck.masks:
            deck.card(mask)
        sorter.sort(numbers)
        deck.number(spell(answers))
    print(locked(trick))
"""
    assert micropython(LOCKED + script) == ["clean"] * 3


def test_waiting_allocates_nothing(micropython):
    script = """
kit = Simulator(Kit(random_below, Memory()))
kit.type("y")
kit.wait(20)  # It draws the next card first.
def wait():
    for now in range(kit.now, kit.now + 5000, 2):
        kit.app.tick(now, 0)
print(locked(wait))
"""
    assert micropython(LOCKED + script) == ["clean"]
