"""A seeded monkey at the simulated kit. It runs on CPython and on MicroPython.

    PYTHONPATH=firmware:tools python host_tests/support/monkey.py SEED EVENTS NEW_FOLDER

An event is one change on the pins, or one fault.
"""

import gc
import hashlib
import os
import random
import sys

from kazuate_tools.simulator import Simulator

# isort: split
from kazuate import loader
from kazuate.board.flash import Flash
from kazuate.board.pico import collect_often
from kazuate.kit import ADDED, PHRASES, Kit
from kazuate.records import MOST_SERIES, MOST_TRIALS
from kazuate.ticks import PERIOD
from kazuate.ui.words import t

GAME = b"from kazuate.game import *\ndef play():\n while (yield ask(random_number(1, 9))): pass"


class PowerCut(BaseException):
    pass


class Fragile(Flash):
    """Real files, which take none of the heap. When told to, it loses power before a save ends."""

    cut_next_write = False

    def rename(self, old, new):
        if self.cut_next_write:
            self.cut_next_write = False
            self.write(old, self.read(old, random.randrange(200)))
            raise PowerCut
        getattr(os, "replace", os.rename)(self._root + old, self._root + new)  # For Windows.


class Monkey:
    def __init__(self, seed, folder):
        random.seed(seed)
        if sys.implementation.name == "micropython":
            collect_often()
        self.events = 0
        self.seen = set()
        os.mkdir(folder)
        os.mkdir(f"{folder}/{ADDED}")
        self.flash = Fragile(f"{folder}/")
        self.flash.write(f"{ADDED}/dare.py", GAME)
        self.flash.write(PHRASES, "red fox, run!\nあかい きつね\n".encode() * 50)
        self.kit = None
        self.power_on()

    def power_on(self):
        if self.kit:
            # A stale word on MicroPython's stack could keep the whole of the last kit alive.
            app, self.kit = self.kit.app, None
            app.kit = app.screen = app._flow = app._in_spare = None
            loader.unload_all_but(self.resident)
        self.resident = loader.loaded()
        kit = Kit(random.randrange, self.flash)
        assert kit.settings.trouble == kit.records.trouble == "", "a record was lost"
        self.flash.cut_next_write = False
        kit.settings.set(language=random.choice(("en", "ja")))
        self.kit = Simulator(
            kit, random.choice(loader.GAMES), now=PERIOD - random.randrange(1, 99_999)
        )
        self.wait(5)

    def wait(self, ms):
        """In a few long strides, as a busy Pico would take them."""
        for stride in (ms // 2, ms - ms // 2) if ms > 20 else (ms,):
            self.kit.step()
            self.kit.leap(stride)
        self.kit.read()
        if self.kit.app.kit.crash:
            raise self.kit.app.kit.crash
        self.seen.add(type(self.kit.app.screen).__name__)

    def hold(self, buttons, ms):
        self.events += 1
        self.kit.hold(buttons)
        self.wait(ms)

    def press(self, buttons, ms):
        for level, rest in ((buttons, ms), (0, random.choice((20, 60, 60, 2500)))):
            for _ in range(random.randrange(3)):
                self.hold(level, 0)
                self.hold(buttons - level, 0)
            self.hold(level, rest)

    def cut_power(self):
        """What the kit had called saved must be there afterwards."""
        before = self.records_digest()
        self.power_on()
        assert before == self.records_digest(), "a record was lost"

    def records_digest(self):
        """A copy of the records would take heap from the kit."""
        records, digest = self.kit.app.kit.records, hashlib.sha256()
        for value in [records["best_streak"], records["levels_passed"]] + records["series"]:
            digest.update(repr(value).encode())
        return digest.digest()

    def fill_the_notebook(self):
        """By playing alone, the monkey erases its records long before they are full."""
        self.reach_the_menu()
        scores = [1000, 12, 1000] * MOST_TRIALS
        rows = [
            [10**8 + key, "ABCG"[key % 4], 1000 - key, False, [9] * 10 + [10], scores]
            for key in range(MOST_SERIES)
        ]
        self.kit.app.kit.records.set(series=rows)
        self.power_on()

    def reach_the_menu(self):
        self.hold(0, 100)
        for _ in range(2):  # The first may only wake the kit.
            self.hold(3, 2200)
            self.hold(0, 100)
        assert self.kit.app.screen.title == t("What shall we play?"), "no way to the menu"

    def act(self):
        roll = random.randrange(1000)
        if roll < 880:
            self.press(1 if roll < 330 else 2, random.choice((40, 40, 90, 1500)))
        elif roll < 930:
            self.press(3, 60)
        elif roll < 970:
            for _ in range(4):
                self.hold(random.randrange(4), random.randrange(40))
            self.hold(0, 50)
        elif roll < 975:
            stuck = random.choice((1, 2))
            for buttons in (stuck, 3, stuck, 0):
                self.hold(buttons, 400_000 if buttons == stuck else 60)
        elif roll < 985:
            self.events += 1
            self.kit.board.panel = None if self.kit.board.panel else self.kit.panel
            self.kit.panel.power_on()
        elif roll < 992:
            self.reach_the_menu()
        elif roll < 997:
            self.events += 1
            self.flash.cut_next_write = True
        elif roll < 998:
            self.events += 1
            self.cut_power()
        elif roll < 999:
            self.fill_the_notebook()

    def run(self, events):
        goal = self.events + events
        while self.events < goal:
            try:
                self.act()
            except PowerCut:
                self.power_on()

    def memory(self):
        """At the menu: bytes on MicroPython, and objects on CPython."""
        self.flash.cut_next_write = False
        self.reach_the_menu()
        gc.collect()
        if sys.implementation.name == "micropython":
            return gc.mem_alloc()
        return len(gc.get_objects())


if __name__ == "__main__":
    monkey = Monkey(int(sys.argv[1]), sys.argv[3])
    for _ in range(10):
        monkey.run(int(sys.argv[2]) // 10)
        print(monkey.events, "events, memory", monkey.memory())
    print("Screens:", *sorted(monkey.seen))
