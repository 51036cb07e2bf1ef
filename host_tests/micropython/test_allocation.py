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
        deck.card(3)
        sorter.sort(numbers)
        deck.number(spell(answers))
    print(locked(trick))
"""
    assert micropython(LOCKED + script) == ["clean"] * 3


def test_waiting_allocates_nothing(micropython):
    script = """
kit = Player()
kit.press("Start")
kit.wait(20)  # It draws the next card first.
def wait():
    for now in range(kit.now, kit.now + 5000, 2):
        kit.app.tick(now, 0)
print(locked(wait))
"""
    assert micropython(LOCKED + script) == ["clean"]


# After long play the heap may have no large gap, so nothing may need a file's worth at once.
# The WebAssembly build collects nothing while a script runs: `cost` counts garbage too.
COST = """
import gc, json
from kazuate.board.flash import Flash
def cost(work):
    before = gc.mem_alloc()
    work()
    return gc.mem_alloc() - before
tallies = ",".join(["1 3 4 6 7 8 7 6 4 3 1"] * 10)
rows = [[key, "A", 50, False, [9] * 10 + [10], [1000, 12, 1000] * 10, tallies] for key in range(24)]
"""


def test_full_records_are_saved_and_read_without_a_copy_of_their_text(micropython):
    script = """
from kazuate.games.dice.notebook import SERIES
store = Store(Flash())
store.save(SERIES, rows)
saving = cost(store.flush)
text = json.dumps(rows)
print(len(text), saving, Store(Flash()).read(SERIES) == rows)
reading = cost(lambda: Store(Flash()).document(SERIES.file))
print(reading - cost(lambda: json.loads(text)))
"""
    size, saving, same, reading_beyond_the_values = " ".join(micropython(COST + script)).split()
    assert same == "True"
    assert int(size) > 5000
    assert int(saving) < 1024
    assert int(reading_beyond_the_values) < 2000


def test_finding_the_panel_again_needs_no_new_frame(micropython):
    script = """
from kazuate.board.display import Display
Player().panel.write = lambda transfer: None  # The fake's own garbage is not the firmware's.
display = Display()
display.oled = None
print(cost(lambda: display.watch(1000)), display.oled is not None)
"""
    allocated, found = micropython(COST + script)[0].split()
    assert found == "True"
    assert int(allocated) < 1024


def test_an_endless_line_of_phrases_is_not_read_to_its_end(micropython):
    script = """
from kazuate.games.backwards import phrases
Flash().write(phrases.FILE, b"x" * 300_000)
print(cost(lambda: phrases.read(Flash())))
"""
    assert int(micropython(COST + script)[0]) < 2 * 8192
