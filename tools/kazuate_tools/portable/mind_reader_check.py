"""Checks a step of docs/mind-reader.md, by playing a child's program as every secret number."""

from random import randrange

from kazuate.api.frames import Frames
from kazuate.api.trick import OwnCard
from kazuate.input import Input
from kazuate.kit import Kit
from kazuate.storage.store import Store
from kazuate.system import OWN_GAMES, own_game, source
from kazuate.ui.reveal import Reveal
from kazuate_tools.portable.memory import Memory
from kazuate_tools.portable.translator import Translator

CARDS = (2, 3, 4, 4, 4, 6)  # How many each step has. That many can tell 2 ** cards numbers apart.
_FIRST_SHUFFLED, _FIRST_SORTED = 4, 5
_MOST_SCREENS = 100
_MOST_FRAMES = 300
_ANY_WAIT_MS = 1_000_000


class NotYet(Exception):
    """Its arguments are what is wrong, and the line of the program or 0."""


def check(name: str, text: str, step: int, say: Translator) -> str:
    """Returns praise, or raises NotYet."""
    most_cards = CARDS[step - 1]
    secrets = range(1, 2**most_cards + 1)
    deals = []
    for secret in secrets:
        cards, guess = _play(name, text, secret, most_cards, say)
        if guess != secret:
            wrong = say("I thought of {secret}, but it said {guess}.", secret=secret, guess=guess)
            raise NotYet(wrong + " " + _why(cards, secret, guess, secrets, say), 0)
        deals.append(cards)
    if step >= _FIRST_SHUFFLED and len({_as_a_whole(cards) for cards in deals}) == 1:
        raise NotYet(say("The cards hold the same numbers in every game. Shuffle the deck."), 0)
    if step >= _FIRST_SORTED:
        for cards in deals:
            _check_order(cards, say)
    _check_it_is_her_own(text, step, say)
    return say("It read my mind, for all {count} numbers!", count=len(secrets))


def _play(
    name: str, text: str, secret: int, most_cards: int, say: Translator
) -> tuple[list[list[int]], int]:
    """The cards that the program shows, and the number that it reveals."""
    path = f"{OWN_GAMES}/{name}"
    flow = own_game.play(Kit(Store(Memory({path: text.encode()})), randrange, lambda: 0), path)
    cards: list[list[int]] = []
    answer: bool | None = None
    for _ in range(_MOST_SCREENS):
        try:
            screen = flow.send(answer)
        except StopIteration:
            break
        answer = True
        if hasattr(screen, "mistake"):
            raise NotYet(screen.mistake["advice"], screen.mistake["line"])
        if isinstance(screen, Reveal):
            return cards, screen.number
        if isinstance(screen, OwnCard):
            if len(cards) == most_cards:
                words = say("This step needs only {count} cards, and I saw more.", count=most_cards)
                raise NotYet(words, 0)
            cards.append(list(screen.numbers))
            answer = secret in cards[-1]
        elif screen.asks or (isinstance(screen, Frames) and not _ends_by_itself(screen)):
            raise NotYet(say("I can answer only cards. Ask anything else after the reveal."), 0)
    raise NotYet(say("It never told me my number. End with: yield reveal(...)"), 0)


def _ends_by_itself(frames: Frames) -> bool:
    """Plays an animation to its end. One that waits for a button has none."""
    untouched = Input()
    return any(frames.advance(_ANY_WAIT_MS, untouched) is True for _ in range(_MOST_FRAMES))


def _why(cards: list[list[int]], secret: int, guess: int, secrets: range, say: Translator) -> str:
    def answers(number: int) -> list[bool]:
        return [number in card for card in cards]

    for other in [guess] + list(secrets):
        if other != secret and other in secrets and answers(other) == answers(secret):
            return say(
                "{secret} and {other} get the same answer on every card, so no one could tell "
                "them apart. Is a card missing, or a number on one?",
                secret=secret,
                other=other,
            )
    if not any(answers(secret)):
        return say("{secret} is on no card, so I said No to them all.", secret=secret)
    if guess not in secrets:
        return say("The numbers go from 1 to {most}. Look at what you reveal.", most=len(secrets))
    # A Yes that was not counted is the likeliest fault, so those cards come first.
    pairs = list(zip(answers(secret), answers(guess)))
    index = pairs.index((True, False) if (True, False) in pairs else (False, True))
    on, off = (secret, guess) if secret in cards[index] else (guess, secret)
    return say(
        "Look at card {card}: {on} is on it, and {off} is not. What does its answer add?",
        card=index + 1,
        on=on,
        off=off,
    )


def _as_a_whole(cards: list[list[int]]) -> str:
    """The same for any order of the cards, and of the numbers on them."""
    return str(sorted([sorted(card) for card in cards]))


def _check_order(cards: list[list[int]], say: Translator) -> None:
    for index, card in enumerate(cards):
        for before, after in zip(card, card[1:]):
            if before >= after:
                words = say(
                    "Card {card} is not in order: {before} comes before {after}.",
                    card=index + 1,
                    before=before,
                    after=after,
                )
                raise NotYet(words, 0)


def _check_it_is_her_own(text: str, step: int, say: Translator) -> None:
    has_flags = False
    for line in source.lines(text):
        names = source.words(line.code)
        has_flags |= "bytearray" in names
        sorts = step >= _FIRST_SORTED and ("sorted" in names or ".sort(" in line.code)
        if sorts or ("kazuate" in names and "rules" in names):
            raise NotYet(say("It works, but this line is not your own sort or deck."), line.number)
    if step >= _FIRST_SORTED and not has_flags:
        raise NotYet(say("The cards are in order. Now sort them with flags, in a bytearray."), 0)
