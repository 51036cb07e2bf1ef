"""Your turn: the board thinks of a number, and the child is the magician."""

from kazuate.games.flow import or_back, pages
from kazuate.games.saving import warn_unless
from kazuate.kit import Kit
from kazuate.rules.deck import Deck, on_card
from kazuate.ui import pictures
from kazuate.ui.ask import Ask, Opening, Say
from kazuate.ui.card import Shown
from kazuate.ui.dial import Dial
from kazuate.ui.screen import Screen
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def play(kit: Kit) -> "Flow[None]":
    while True:
        opening = Opening(
            t("You be the magician! I have a number in mind."), t("Your turn"), pictures.HAT
        )
        opening.note = t("best {}", kit.records["best_streak"])
        if not (yield opening):
            return
        if (yield from or_back(_rounds(kit, Deck(kit.settings["size"])))):
            return


def _rounds(kit: Kit, deck: Deck) -> "Flow[bool]":
    """Returns True when the player asks for the menu."""
    rule = t("Add up the first numbers of my Yes cards. No Yes at all means {}.", deck.size)
    lesson: list[Screen] = [Say(rule, t("The magician's secret"))]
    streak = 0
    while True:
        secret = kit.random_below(deck.size) + 1
        dial = Dial(t("What is my number?"), 1, deck.size)
        yield from pages(*(lesson + _cards(deck, secret) + [dial]))
        lesson = []
        if dial.value == secret:
            streak += 1
            best = max(streak, kit.records["best_streak"])
            yield from warn_unless(kit.records.set(best_streak=best))
            text = t("Yes, {}!\nIn a row: {}\nBest: {}", secret, streak, best)
            result = Ask(text, t("You read my mind!"), pictures.STAR, t("Menu"), t("Again"))
        else:
            streak = 0
            title = t("Not {}. Here is the sum", dial.value)
            result = Ask(_sum(deck, secret), title, pictures.OWL, t("Menu"), t("Again"))
        if not (yield result):
            return True


def _cards(deck: Deck, secret: int) -> list[Screen]:
    cards: list[Screen] = []
    for index, mask in enumerate(deck.masks):
        yes = on_card(deck.code(secret), mask)
        title = t("Yes, it is here!") if yes else t("No, it is not here.")
        # On a plain deck, a card's first number is its mask.
        cards.append(Shown(title, deck.card(mask), mask if yes else 0, index, len(deck.masks)))
    return cards


def _sum(deck: Deck, secret: int) -> str:
    parts = [str(mask) for mask in deck.masks if on_card(deck.code(secret), mask)]
    if not parts:
        return t("It was on no card, so it was {}.", secret)
    return " + ".join(parts) + f"\n= {secret}"
