"""The mind reader that allows one lie, and finds it."""

from kazuate.games.flow import or_back, pages
from kazuate.games.trick import perform
from kazuate.kit import Kit
from kazuate.rules import lie_code
from kazuate.rules.deck import Deck
from kazuate.ui import pictures
from kazuate.ui.ask import Opening, Say
from kazuate.ui.card import Slip
from kazuate.ui.reveal import Reveal
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def play(kit: Kit) -> "Flow[None]":
    deck = Deck(kit.settings["size"])
    text = t("Think of a number from 1 to {}.\nYou may lie once!", deck.size)
    while (yield Opening(text, t("Fibber"), pictures.OWL_DETECTIVE)):
        deck.shuffle(kit.random_below)
        yield from or_back(perform(deck, lie_code.masks(deck), lambda said: _verdict(deck, said)))


def _verdict(deck: Deck, answers: list[bool]) -> "Flow[None]":
    found = lie_code.decode(deck, answers)
    if found is None:
        text = t("You lied twice, or more! I can't tell your number.")
        yield Say(text, t("Too many fibs"), pictures.OWL_PUZZLED)
        return
    number, lies = found
    if not lies:
        yield Reveal(number, t("You told the truth!"), t("Next"), t("Next"))
        return
    card = deck.card(lie_code.masks(deck)[lies[0]])
    yield from pages(
        Reveal(number, t("You lied on card {}!", lies[0] + 1), t("Next"), t("Next")),
        Slip(card, number, lies[0], len(answers)),
    )
