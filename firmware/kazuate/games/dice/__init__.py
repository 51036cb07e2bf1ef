"""The dice lab: forecast how two dice fall, and find out how much of it is luck."""

from kazuate.history import Repeat
from kazuate.kit import Flow, Kit
from kazuate.ui import pictures
from kazuate.ui.ask import Opening
from kazuate.ui.words import t


def play(kit: Kit) -> "Flow[None]":
    kit.runs_ahead = True
    yield Opening(t("Two dice, 100 chips. Which sums will come up?"), t("Dice lab"), pictures.DICE)

    # The import is here so that the lab's many modules load while the child reads the opening.
    from kazuate.games.dice.lab import choose_activity

    yield Repeat(choose_activity)
