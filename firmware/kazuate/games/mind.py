"""The mind reader."""

from kazuate.games.flow import or_back
from kazuate.games.trick import perform
from kazuate.kit import Kit
from kazuate.rules.deck import Deck, spell
from kazuate.ui import pictures
from kazuate.ui.ask import Opening
from kazuate.ui.reveal import Reveal
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def play(kit: Kit) -> "Flow[None]":
    deck = Deck(kit.settings["size"])
    text = t("Think of a number from 1 to {}.\nKeep it secret!", deck.size)
    title, owl = t("Mind reader"), pictures.OWL
    while (yield Opening(text, title, owl)):
        deck.shuffle(kit.random_below)
        right = yield from or_back(perform(deck, deck.masks, lambda said: _reveal(kit, deck, said)))
        title = t("I knew it! Play again?") if right else t("Mind reader")
        owl = pictures.OWL_HAPPY if right else pictures.OWL


def _reveal(kit: Kit, deck: Deck, answers: list[bool]) -> "Flow[bool]":
    code = spell(answers)
    kit.last_trick = bytes(deck.number(place) for place in range(deck.size)), code
    while not (yield Reveal(deck.number(code), t("Was I right?"), t("No"), t("Yes"))):
        from kazuate.games import slips  # Most games never need it, and it takes RAM.

        right = yield from or_back(slips.find(deck, answers))
        if right is not None:
            return right
    return True
