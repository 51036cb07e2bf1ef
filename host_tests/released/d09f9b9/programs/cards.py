import random

from kazuate.rules import deck, flag_sort

cards = deck.Deck()
print(cards.masks, list(cards.card(32)))
cards.shuffle(random.Random(9).randrange)
for mask in cards.masks:
    print(mask, list(cards.card(mask)))
print([cards.code(number) for number in range(1, 65)])
print(cards.number(deck.spell([True, False, True, True, False, False])))
small = deck.Deck(4)
small.arrange([3, 1, 4, 2])
print([small.number(code) for code in range(4)])
numbers = random.Random(9).sample(range(1, 257), 12)
flag_sort.FlagSort(256).sort(numbers)
print(numbers)
for mistake in (
    lambda: deck.Deck(512),
    lambda: small.arrange([1, 1, 2, 3]),
    lambda: flag_sort.FlagSort(8).sort([9]),
):
    try:
        print(mistake())
    except ValueError:
        print("refused")
