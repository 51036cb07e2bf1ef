"""Extra cards that expose a lie: any two numbers' answers differ on at least four cards.

After one lie, the answers are still closest to the true number's. After two, they differ from every
number's on at least two cards, so the lies are detected but cannot be corrected.
"""

from kazuate.rules.deck import Deck, on_card, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# The masks of the extra cards, for each size of deck: shortened extended Hamming codes.
_CHECKS = {
    8: (0b011, 0b101, 0b110, 0b111),
    16: (0b0111, 0b1011, 0b1101, 0b1110),
    32: (0b00011, 0b01100, 0b10101, 0b11010, 0b11111),
    64: (0b000011, 0b011100, 0b101101, 0b110110, 0b111011),
}


def masks(deck: Deck) -> tuple[int, ...]:
    """The deck's own cards, then the extra ones."""
    if deck.size not in _CHECKS:
        raise ValueError(f"lies can be found among 8, 16, 32 or 64 numbers, not {deck.size}")
    return deck.masks + _CHECKS[deck.size]


def wrong_cards(code: int, cards: "Sequence[int]", answers: "Sequence[bool]") -> list[int]:
    """The indexes of the cards whose answers are untrue of this code."""
    return [index for index, mask in enumerate(cards) if on_card(code, mask) != answers[index]]


def decode(deck: Deck, answers: "Sequence[bool]") -> tuple[int, list[int]] | None:
    """The number and the card that was lied about, if any. None means two lies or more."""
    cards = masks(deck)
    spelt = spell(answers[: len(deck.masks)])
    for lie in (0,) + deck.masks:
        wrong = wrong_cards(spelt ^ lie, cards, answers)
        if len(wrong) <= 1:
            return deck.number(spelt ^ lie), wrong
    return None
