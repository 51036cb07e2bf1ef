import random
from collections import Counter
from itertools import permutations, product

import pytest

from kazuate.rules.deck import Deck, on_card, spell


def order(deck):
    return tuple(deck.number(code) for code in range(deck.size))


@pytest.mark.parametrize("kind", [list, tuple, bytes])
def test_the_known_case(kind):
    deck = Deck(8)
    deck.arrange(kind([2, 7, 6, 8, 3, 5, 1, 4]))
    cards = [list(deck.card(mask)) for mask in deck.masks]
    assert cards == [[4, 5, 7, 8], [1, 4, 6, 8], [1, 3, 4, 5]]


@pytest.mark.parametrize("size", [2, 4, 8, 16, 32, 64, 128, 256])
def test_the_answers_give_back_every_number(size):
    deck = Deck(size)
    deck.shuffle(random.Random(size).randrange)
    cards = [list(deck.card(mask)) for mask in deck.masks]
    assert all(card == sorted(set(card)) and len(card) == size // 2 for card in cards)
    for number in range(1, size + 1):
        code = spell([number in card for card in cards])
        assert (deck.number(code), deck.code(number)) == (number, code)


@pytest.mark.parametrize("size", [2, 8, 256])
def test_a_card_holds_the_codes_with_an_odd_number_of_its_masks_bits(size):
    deck = Deck(size)
    deck.shuffle(random.Random(size).randrange)
    for mask in range(1, size):
        codes = [code for code in range(size) if (code & mask).bit_count() % 2]
        assert [code for code in range(size) if on_card(code, mask)] == codes
        assert list(deck.card(mask)) == sorted(map(deck.number, codes))


def test_a_new_deck_is_plain_binary():
    deck = Deck(64)
    assert [deck.card(mask)[0] for mask in deck.masks] == [1, 2, 4, 8, 16, 32]
    assert deck.number(0) == 64


@pytest.mark.parametrize("size", [-2, 0, 1, 6, 512])
def test_refuses_other_sizes(size):
    with pytest.raises(ValueError, match="a deck holds"):
        Deck(size)


def test_refuses_a_bad_order_card_or_number():
    deck = Deck(4)
    with pytest.raises(ValueError, match="once"):
        deck.arrange([1, 2, 2, 4])
    with pytest.raises(ValueError, match="mask"):
        deck.card(4)
    with pytest.raises(ValueError, match="5 is not"):
        deck.code(5)


def test_each_run_of_draws_gives_its_own_order():
    orders = []
    for draws in product(range(4), range(3), range(2)):
        by_bound = dict(zip((4, 3, 2), draws, strict=True))
        deck = Deck(4)
        deck.shuffle(by_bound.pop)
        orders.append(order(deck))
    assert sorted(orders) == list(permutations([1, 2, 3, 4]))


def test_every_number_lands_everywhere_equally_often():
    draw, places = random.Random(7).randrange, Counter()
    for _ in range(6400):
        deck = Deck(64)
        deck.shuffle(draw)
        places.update(enumerate(order(deck)))
    chi_square = sum((places[cell] - 100) ** 2 / 100 for cell in product(range(64), range(1, 65)))
    assert 3600 < chi_square < 4500  # The mean is 4,032 and the standard deviation about 90.
