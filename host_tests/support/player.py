"""A child at the simulated kit."""

import errno
import random

from kazuate.kit import Kit
from kazuate.ticks import since
from kazuate.ui.gestures import BOTH, LEFT, RIGHT
from kazuate.ui.words import t
from kazuate_tools.fakes.machine import LEFT_PIN, RIGHT_PIN, Breadboard
from kazuate_tools.fakes.memory import Memory
from kazuate_tools.fakes.panel import Panel
from kazuate_tools.simulator import Simulator
from support import eyes


class Full(Memory):
    def write(self, name, content):
        raise OSError(errno.ENOSPC)


class Player(Simulator):
    may_crash = False

    def __init__(self, game="mind", seed=1, files=None, settings=(), held=0, **options):
        self.files = files or Memory()
        kit = Kit(random.Random(seed).randrange, self.files)
        kit.settings.set(**dict(settings))
        board = options.setdefault("board", Breadboard(Panel()))
        board.ground(
            {pin for button, pin in ((LEFT, LEFT_PIN), (RIGHT, RIGHT_PIN)) if held & button}
        )
        super().__init__(kit, game, **options)
        self._fingers = random.Random(seed)
        self.settle()

    def step(self):
        super().step()
        if self.app.kit.crash and not self.may_crash:
            raise self.app.kit.crash

    @property
    def text(self):
        return self.app.screen.as_text()

    @property
    def frame(self):
        return self.panel.frame()

    def move(self, before, after):
        """Change what is held, with up to 10 ms of bounce."""
        began = self.now
        for _ in range(self._fingers.randrange(4)):
            if since(self.now, began) < 10:
                self.hold(self._fingers.choice((before, after)))
                self.step()
        self.hold(after)

    def press(self, buttons, ms=70):
        self.move(0, buttons)
        self.wait(ms)
        self.move(buttons, 0)
        self.wait(30)
        self.settle()

    def answer(self, yes):
        self.press(RIGHT if yes else LEFT)

    def back(self):
        self.press(BOTH)

    def choose(self, label):
        label = t(label)
        screen = self.app.screen
        (wanted,) = [
            index for index, choice in enumerate(screen.choices) if choice.startswith(label)
        ]
        self.type("n" * ((wanted - screen.index) % len(screen.choices)) + "y")

    def dial(self, number):
        screen = self.app.screen
        for _ in range(80):
            if self.app.screen is not screen:
                return
            step = int(screen.left)
            self.type("y" if screen.value == number // step * step else "n")
        raise AssertionError(f"the dial never reached {number}")

    def answer_cards(self, secret, lies=()):
        """Answer in text mode until the cards end, wrongly at the indexes in `lies`."""
        index = 0
        while type(self.app.screen).__name__ == "Card":
            (card,) = eyes.text_cards(self.text)
            self.type("y" if (secret in card) != (index in lies) else "n")
            index += 1
