"""The mind reader."""

from kazuate.games.flow import or_back, pages, then
from kazuate.games.trick import perform
from kazuate.kit import Kit
from kazuate.rules.deck import Deck, spell
from kazuate.rules.lie_code import wrong_cards
from kazuate.ui import pictures
from kazuate.ui.ask import Opening, Say
from kazuate.ui.card import Slip
from kazuate.ui.dial import Dial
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
        dial = Dial(t("What was your number?"), 1, deck.size)
        right = yield from or_back(then(dial, lambda number: _show_slips(deck, answers, number)))
        if right is not None:
            return right
    return True


def _show_slips(deck: Deck, answers: list[bool], number: int) -> "Flow[bool]":
    wrong = wrong_cards(deck.code(number), deck.masks, answers)
    if not wrong:
        yield Say(t("But {} is just what I said!", number), t("Hey!"), pictures.OWL_HAPPY)
        return True
    yield from pages(
        Say(
            t("Aha! Let's look at those cards again."),
            t("Your number was {}", number),
            pictures.OWL_DETECTIVE,
        ),
        *[Slip(deck.card(deck.masks[index]), number, index, len(answers)) for index in wrong],
    )
    return False
