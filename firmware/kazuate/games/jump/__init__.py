"""Jump. The game is in game.py, which uses only the public API and doubles as an example for
`kazuate new`. This file adds the opening screen and the translated messages."""

from kazuate.api import memory
from kazuate.api.session import Session
from kazuate.game import say
from kazuate.games.jump.game import one_go
from kazuate.kit import Flow, Kit
from kazuate.storage import RECORDS
from kazuate.ui import pictures
from kazuate.ui.ask import Opening
from kazuate.ui.words import t

SAVED = memory.field(RECORDS, "jump")


def play(kit: Kit) -> "Flow[None]":
    text = t("Right jumps. Hold it to go higher. Left ducks.")
    yield Opening(text, t("Jump"), pictures.OWL_HAPPY)
    yield from Session(kit, t("Jump"), SAVED).play(_goes)


def _goes() -> "Flow[None]":
    while True:
        score, best = yield from one_go()  # type: ignore[no-untyped-call]
        yield say(t("Score: {}\nBest: {}", score, best))
