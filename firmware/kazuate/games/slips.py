"""When the mind reader was wrong: finding the cards that the player answered wrongly."""

from kazuate.games.flow import pages, then
from kazuate.rules.deck import Deck
from kazuate.rules.lie_code import wrong_cards
from kazuate.ui import pictures
from kazuate.ui.ask import Say
from kazuate.ui.card import Slip
from kazuate.ui.dial import Dial
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def find(deck: Deck, answers: list[bool]) -> "Flow[bool]":
    """Its result is True if the mind reader was right after all."""
    dial = Dial(t("What was your number?"), 1, deck.size)
    return then(dial, lambda number: _show(deck, answers, number))


def _show(deck: Deck, answers: list[bool], number: int) -> "Flow[bool]":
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
