"""How it works: a walk through the trick, a page for each press."""

from kazuate.games.flow import or_back, pages
from kazuate.kit import Kit
from kazuate.rules.deck import Deck, on_card
from kazuate.ui import pictures
from kazuate.ui.ask import Opening, Say
from kazuate.ui.lesson import Code, Flags, Halving, Table
from kazuate.ui.screen import Screen
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def play(kit: Kit) -> "Flow[None]":
    text = t("Can you keep a secret? I will show you my trick.")
    while (yield Opening(text, t("How it works"), pictures.BULB)):
        yield from or_back(pages(*(_halving(kit) + _small_deck())))


def _halving(kit: Kit) -> list[Screen]:
    if kit.last_trick:
        order, code = kit.last_trick
        deck = Deck(len(order))
        deck.arrange(order)
        story = t("Remember your last game? Each answer struck out half the numbers.")
    else:
        deck = Deck(kit.settings["size"])
        deck.shuffle(kit.random_below)
        code = deck.code(5)
        story = t("Say you think of 5. Each answer strikes out half the numbers.")
    remaining = list(range(1, deck.size + 1))
    screens = [
        Say(story, t("Half, then half again")),
        Halving(t("At the start"), deck.size, remaining),
    ]
    for index, mask in enumerate(deck.masks):
        yes, card = on_card(code, mask), list(deck.card(mask))
        remaining = [number for number in remaining if (number in card) == yes]
        title = t("Card {}", index + 1) + ": " + (t("Yes") if yes else t("No"))
        screens.append(Halving(title, deck.size, remaining))
    return screens + [Code(deck, code)]


def _small_deck() -> list[Screen]:
    plain, shuffled = Deck(8), Deck(8)
    shuffled.arrange((2, 7, 6, 8, 3, 5, 1, 4))
    first_card = [shuffled.number(code) for code in range(8) if on_card(code, 1)]
    return [
        Say(
            t("Try 8 numbers. Each has its own code. A 1 puts it on that card."), t("Secret codes")
        ),
        Table(t("The plain table"), plain),
        Say(
            t("That pattern is easy to spot. So I shuffle the numbers every game!"),
            t("Secret codes"),
        ),
        Table(t("The shuffled table"), shuffled),
        Say(t("Now card 1 is in a muddle.\nI put it in order with flags."), t("The flag sort")),
        Flags(first_card),
        Say(t('Now you know!\nTry it yourself in "Your turn".'), t("The end"), pictures.STAR),
    ]
