"""The menu is a game too. What it returns is the name of the game to open."""

from kazuate.kit import ADDED, Kit
from kazuate.ui import pictures
from kazuate.ui.choose import Choose
from kazuate.ui.screen import Back
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def play(kit: Kit) -> "Flow[str]":
    entries = (
        [
            ("mind", t("Mind reader"), pictures.OWL),
            ("fibber", t("Fibber"), pictures.OWL_DETECTIVE),
            ("how", t("How it works"), pictures.BULB),
            ("turn", t("Your turn"), pictures.HAT),
            ("dice", t("Dice lab"), pictures.DICE),
            ("backwards", t("Backwards"), pictures.ARROWS),
        ]
        + _added(kit)
        + [
            ("settings", t("Settings"), pictures.COG),
            ("buttons", t("Buttons"), pictures.BUTTONS),
        ]
    )
    names, titles, icons = zip(*entries)
    start = names.index(kit.last_opened) if kit.last_opened in names else 0
    try:
        start = yield Choose(t("What shall we play?"), titles, start, icons)
    except Back:
        pass  # Back to the game that the player came from.
    return str(names[start])


def _added(kit: Kit) -> list[tuple[str, str, str]]:
    """By file name alone, so that no mistake in a game can take the menu down."""
    names = sorted(
        name for name in kit.files.names(ADDED) if name.endswith(".py") and name[0] != "."
    )
    return [("added:" + name, title_of(name), pictures.STAR) for name in names]


def title_of(file_name: str) -> str:
    return (file_name[0].upper() + file_name[1:-3].replace("_", " "))[:20]
