"""Your turn: the board thinks of a number, and the child is the magician."""

from kazuate.rules.deck import Deck, on_card
from kazuate.storage.fields import RECORDS, SIZE, Field, is_count
from kazuate.ui import pictures
from kazuate.ui.ask import Opening, Say
from kazuate.ui.card import Shown
from kazuate.ui.dial import Dial
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.kit import Kit
    from kazuate.ui.screen import Flow

BEST_STREAK = Field(RECORDS, "best_streak", 0, is_count)


def play(kit: "Kit") -> "Flow[None]":
    kit.runs_ahead = True
    deck, streak = Deck(kit.read(SIZE)), 0
    text = t("You be the magician! I have a number in mind.")
    opening = Opening(text, t("Your turn"), pictures.HAT)
    opening.note = t("best {}", kit.read(BEST_STREAK))
    yield opening
    rule = t("Add up the first numbers of my Yes cards. No Yes at all means {}.", deck.size)
    yield Say(rule, t("The magician's secret"))
    while True:
        secret = kit.random_below(deck.size) + 1
        yield from _show_cards(deck, secret)
        guess = yield Dial(t("What is my number?"), 1, deck.size)
        kit.make_final()
        if guess == secret:
            streak += 1
            best = _save_streak(kit, streak)
            opening.note = t("best {}", best)
            text = t("Yes, {}!\nIn a row: {}\nBest: {}", secret, streak, best)
            yield Opening(text, t("You read my mind!"), pictures.STAR, t("Again"))
        else:
            streak = 0
            title = t("Not {}. Here is the sum", guess)
            yield Opening(_sum(deck, secret), title, pictures.OWL, t("Again"))


def _show_cards(deck: Deck, secret: int) -> "Flow[None]":
    for index, mask in enumerate(deck.masks):
        yes = on_card(deck.code(secret), mask)
        title = t("Yes, it is here!") if yes else t("No, it is not here.")
        # On a plain deck, a card's first number is its mask.
        yield Shown(title, deck.card(mask), mask if yes else 0, index, len(deck.masks))


def _save_streak(kit: "Kit", streak: int) -> int:
    """Returns the best streak so far."""
    kit.update(BEST_STREAK, lambda best: max(best, streak))
    return int(kit.read(BEST_STREAK))


def _sum(deck: Deck, secret: int) -> str:
    parts = [str(mask) for mask in deck.masks if on_card(deck.code(secret), mask)]
    if not parts:
        return t("It was on no card, so it was {}.", secret)
    return " + ".join(parts) + f"\n= {secret}"
