"""The mind reader."""

from kazuate.kit import Kit
from kazuate.rules.deck import Deck, spell
from kazuate.ui import pictures
from kazuate.ui.ask import Opening
from kazuate.ui.card import Card
from kazuate.ui.reveal import DrumRoll, Reveal
from kazuate.ui.screen import Back
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def play(kit: Kit) -> "Flow[None]":
    deck = Deck(64)
    text = t("Think of a number from 1 to {}.\nKeep it secret!", deck.size)
    while (yield Opening(text, t("Mind reader"), pictures.OWL)):
        deck.shuffle(kit.random_below)
        answers: list[bool] = []
        while True:
            try:
                if len(answers) < len(deck.masks):
                    numbers = deck.card(deck.masks[len(answers)])
                    answers.append((yield Card(numbers, answers, len(deck.masks))))
                    continue
                yield DrumRoll()
                if not (
                    yield Reveal(
                        deck.number(spell(answers)), t("Abracadabra!"), t("Menu"), t("Again")
                    )
                ):
                    return
                break
            except Back:
                if not answers:
                    break
                answers.pop()
