"""Jump. game.py is written on kazuate.game alone, and `kazuate new` hands it out as an example.
This file only puts the kit's own opening and languages round it."""

from kazuate.api import memory
from kazuate.api.session import Session
from kazuate.game import say
from kazuate.games.jump.game import one_go
from kazuate.storage import RECORDS
from kazuate.ui import pictures
from kazuate.ui.ask import Opening
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.kit import Kit
    from kazuate.ui.screen import Flow

SAVED = memory.field(RECORDS, "jump")


def play(kit: "Kit") -> "Flow[None]":
    text = t("Right jumps. Hold it to go higher. Left ducks.")
    yield Opening(text, t("Jump"), pictures.OWL_HAPPY)
    yield from Session(kit, t("Jump"), SAVED).play(_goes)


def _goes() -> "Flow[None]":
    while True:
        score, best = yield from one_go()  # type: ignore[no-untyped-call]
        yield say(t("Score: {}\nBest: {}", score, best))
