"""A seeded monkey at the simulated kit. It runs on CPython and on MicroPython.

    PYTHONPATH=firmware:tools python host_tests/support/monkey.py SEED EVENTS

An event is one change on the pins, or one fault.
"""

import gc
import random
import sys

from kazuate_tools.simulator import Simulator

# isort: split
from kazuate import loader
from kazuate.board.pico import collect_often
from kazuate.kit import Kit
from kazuate.ticks import PERIOD
from kazuate.ui.words import t
from kazuate_tools.fakes.memory import Memory

GAME = b"from kazuate.game import *\ndef play():\n while (yield ask(random_number(1, 9))): pass"


class PowerCut(BaseException):
    pass


class Flash(Memory):
    """Loses power in the middle of a write when told to."""

    cut_next_write = False

    def write(self, name, content):
        if self.cut_next_write:
            self.cut_next_write = False
            super().write(name, content[: random.randrange(len(content) + 1)])
            raise PowerCut
        super().write(name, content)


class Monkey:
    def __init__(self, seed):
        random.seed(seed)
        if sys.implementation.name == "micropython":
            collect_often()
        self.events = 0
        self.seen = set()
        self.flash = Flash({"my_games/dare.py": GAME})
        self.resident = None
        self.power_on()

    def power_on(self):
        self.kit = None
        if self.resident:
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
        kit = self.kit.app.kit
        before = [kit.records[name] for name in ("best_streak", "levels_passed", "series")]
        self.power_on()
        after = self.kit.app.kit.records
        assert before == [after[name] for name in ("best_streak", "levels_passed", "series")]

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
            return gc.mem_alloc() - sum(map(len, self.flash.contents.values()))
        return len(gc.get_objects())


if __name__ == "__main__":
    monkey = Monkey(int(sys.argv[1]))
    for _ in range(10):
        monkey.run(int(sys.argv[2]) // 10)
        print(monkey.events, "events, memory", monkey.memory())
    print("Screens:", *sorted(monkey.seen))
