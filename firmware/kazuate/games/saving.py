"""Telling the player when something will not survive power-off."""

from kazuate.games.flow import or_back, pages
from kazuate.ui import pictures
from kazuate.ui.ask import Say
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def warn_unless(saved: bool) -> "Flow[None]":
    if not saved:
        text = t("I could not save that. You can still play!")
        yield from or_back(pages(Say(text, t("Not saved"), pictures.OWL_PUZZLED)))
