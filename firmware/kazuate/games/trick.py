"""The patter that the mind reader and the fibber share."""

from kazuate.rules.deck import Deck
from kazuate.ui.card import Card
from kazuate.ui.reveal import DrumRoll
from kazuate.ui.screen import Back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from kazuate.ui.screen import Flow, Result


def perform(
    deck: Deck, masks: tuple[int, ...], finish: "Callable[[list[bool]], Flow[Result]]"
) -> "Flow[Result]":
    """Ask about each card, roll the drum, and finish. Back undoes the last answer."""
    answers: list[bool] = []
    cards = [Card(deck, masks, index, answers) for index in range(len(masks))]
    for card, following in zip(cards, cards[1:]):
        card.upcoming = following
    while True:
        try:
            for card in cards[len(answers) :]:
                answer = yield card
                answers.append(answer)
            yield DrumRoll()
            return (yield from finish(answers))
        except Back:
            if not answers:
                raise
            answers.pop()
