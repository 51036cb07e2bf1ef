"""How it works: a walk through the trick, a page for each press."""

from kazuate.games.how.screens import Code, Flags, Halving, Table
from kazuate.rules.deck import Deck, on_card
from kazuate.storage.fields import LAST_TRICK, SIZE
from kazuate.ui import pictures
from kazuate.ui.ask import Opening, Say
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.kit import Kit
    from kazuate.ui.screen import Flow


def play(kit: "Kit") -> "Flow[None]":
    kit.runs_ahead = True
    text = t("Can you keep a secret? I will show you my trick.")
    yield Opening(text, t("How it works"), pictures.BULB)
    yield from _halving(kit)
    yield from _small_deck()


def _halving(kit: "Kit") -> "Flow[None]":
    if last_trick := kit.read(LAST_TRICK):
        deck, code = last_trick
        story = t("Remember your last game? Each answer struck out half the numbers.")
    else:
        deck = Deck(kit.read(SIZE))
        deck.shuffle(kit.random_below)
        code = deck.code(5)
        story = t("Say you think of 5. Each answer strikes out half the numbers.")
    yield Say(story, t("Half, then half again"))
    remaining = list(range(1, deck.size + 1))
    yield Halving(t("At the start"), deck.size, remaining)
    for index, mask in enumerate(deck.masks):
        yes, card = on_card(code, mask), list(deck.card(mask))
        remaining = [number for number in remaining if (number in card) == yes]
        title = t("Card {}", index + 1) + ": " + (t("Yes") if yes else t("No"))
        yield Halving(title, deck.size, remaining)
    yield Code(deck, code)


def _small_deck() -> "Flow[None]":
    shuffled = Deck(8)
    shuffled.arrange((2, 7, 6, 8, 3, 5, 1, 4))
    title = t("Secret codes")
    yield Say(t("Try 8 numbers. Each has its own code. A 1 puts it on that card."), title)
    yield Table(t("The plain table"), Deck(8))
    yield Say(t("That pattern is easy to spot. So I shuffle the numbers every game!"), title)
    yield Table(t("The shuffled table"), shuffled)
    yield Say(t("Now card 1 is in a muddle.\nI put it in order with flags."), t("The flag sort"))
    yield Flags([shuffled.number(code) for code in range(8) if on_card(code, 1)])
    yield Say(t('Now you know!\nTry it yourself in "Your turn".'), t("The end"), pictures.STAR)
