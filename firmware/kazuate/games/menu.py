"""The menu is a game too. What it returns is the name of the game to open."""

from kazuate.kit import Kit
from kazuate.ui import pictures
from kazuate.ui.choose import Choose
from kazuate.ui.screen import Back
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def play(kit: Kit) -> "Flow[str]":
    entries = [
        ("mind", t("Mind reader"), pictures.OWL),
        ("fibber", t("Fibber"), pictures.OWL_DETECTIVE),
        ("how", t("How it works"), pictures.BULB),
        ("turn", t("Your turn"), pictures.HAT),
        ("dice", t("Dice lab"), pictures.DICE),
        ("backwards", t("Backwards"), pictures.ARROWS),
        ("settings", t("Settings"), pictures.COG),
        ("buttons", t("Buttons"), pictures.BUTTONS),
    ]
    names, titles, icons = zip(*entries)
    start = names.index(kit.last_opened) if kit.last_opened in names else 0
    try:
        start = yield Choose(t("What shall we play?"), titles, start, icons)
    except Back:
        pass  # Back to the game that the player came from.
    return str(names[start])
