import random
from array import array

from kazuate.rules.deck import Deck, spell
from kazuate.rules.flag_sort import FlagSort

for size in (2, 8, 64, 256):
    deck = Deck(size=size)
    print(deck.masks, list(deck.card(mask=1))[:4], deck.number(code=0), deck.code(number=1))
    deck.shuffle(random_below=random.Random(size).randrange)
    print(deck.number(spell(answers=[size in deck.card(mask) for mask in deck.masks])))
deck = Deck(8)
deck.arrange(numbers=[2, 7, 6, 8, 3, 5, 1, 4])
print([list(deck.card(mask)) for mask in deck.masks], deck.card(1))
for numbers in ([900, 3, 41], bytearray([9, 3, 255]), array("H", [300, 2]), []):
    FlagSort(size=1000).sort(numbers=numbers)
    print(numbers)
for mistake in (lambda: Deck(6), lambda: deck.card(8), lambda: FlagSort(8).sort([1, 1])):
    try:
        mistake()
    except ValueError:
        print("refused")
