# The mind reader itself. The place of a number in the deck is its secret code.
from kazuate.game import ask, random_number, say
from kazuate.rules.deck import Deck, spell


def random_below(limit):
    return random_number(0, limit - 1)


def play():
    deck = Deck(32)
    deck.shuffle(random_below)
    yield say(f"Think of a number from 1 to {deck.size}.")
    answers = []
    for mask in deck.masks:
        numbers = " ".join(str(number) for number in deck.card(mask))
        answer = yield ask(f"Is it here?\n{numbers}")
        answers.append(answer)
    yield say(f"Your number is {deck.number(spell(answers))}!")
