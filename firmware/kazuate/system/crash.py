"""What the player sees when a game fails."""

from kazuate.storage import crash_log
from kazuate.ui import pictures
from kazuate.ui.ask import Opening
from kazuate.ui.screen import Goto
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.kit import Kit
    from kazuate.ui.screen import Flow


def play(kit: "Kit", error: Exception) -> "Flow[Goto]":
    traceback = crash_log.describe(error)
    crash_log.append(kit.store.files, traceback)
    path, line = ([("?", "?")] + crash_log.places(traceback))[-1]
    place = t("{}, line {}", path.split("/")[-1][-24:], line)
    if isinstance(error, MemoryError):
        text = t("The game ran out of memory. Does a list keep growing?")
    else:
        text = t("I tripped. It is not your fault!") + "\n" + place
    yield Opening(text, t("Oops!"), pictures.OWL_PUZZLED, t("Menu"))
    return Goto("menu")
