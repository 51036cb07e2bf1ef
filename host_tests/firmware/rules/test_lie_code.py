import random
from itertools import combinations

import pytest

from kazuate.rules import lie_code
from kazuate.rules.deck import Deck


@pytest.mark.parametrize(
    ("size", "count", "solved", "refused"),
    [(64, 11, 768, 3520), (32, 10, 352, 1440), (16, 8, 144, 448), (8, 7, 64, 168)],
)
def test_every_game_with_up_to_two_lies(size, count, solved, refused):
    deck = Deck(size)
    deck.shuffle(random.Random(3).randrange)
    cards = [frozenset(deck.card(mask)) for mask in lie_code.masks(deck)]
    assert len(set(cards)) == len(cards) == count
    assert {len(card) for card in cards} == {size // 2}
    results = []
    for number in range(1, size + 1):
        for lies in (lies for many in range(3) for lies in combinations(range(count), many)):
            answers = [(number in card) != (index in lies) for index, card in enumerate(cards)]
            results.append(lie_code.decode(deck, answers))
            assert results[-1] == ((number, list(lies)) if len(lies) < 2 else None)
    assert (len(results) - results.count(None), results.count(None)) == (solved, refused)
