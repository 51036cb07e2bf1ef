"""A child at the simulated kit."""

import random

from kazuate.kit import Kit
from kazuate.ui.gestures import BOTH, LEFT, RIGHT
from kazuate_tools.simulator import Simulator


class Player(Simulator):
    def __init__(self, game="mind", seed=1, **options):
        super().__init__(Kit(random.Random(seed).randrange), game, **options)
        self._fingers = random.Random(seed)
        self.settle()

    @property
    def text(self):
        return self.app.screen.as_text()

    @property
    def frame(self):
        return self.panel.frame()

    def move(self, before, after):
        """Change what is held, with up to 10 ms of bounce."""
        for _ in range(self._fingers.randrange(4)):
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
        screen = self.app.screen
        (wanted,) = [
            index for index, choice in enumerate(screen.choices) if choice.startswith(label)
        ]
        self.type("n" * ((wanted - screen.index) % len(screen.choices)) + "y")
