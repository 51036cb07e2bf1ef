"""What the player sees when a game fails."""

from kazuate import crash_log
from kazuate.kit import Kit
from kazuate.ui import pictures
from kazuate.ui.ask import Ask
from kazuate.ui.words import t

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def play(kit: Kit) -> "Flow[None]":
    assert kit.crash
    traceback = crash_log.describe(kit.crash)
    crash_log.append(kit.files, traceback)
    path, line = ([("?", "?")] + crash_log.places(traceback))[-1]
    text = (
        t("I tripped. It is not your fault!")
        + "\n"
        + t("{}, line {}", path.split("/")[-1][-24:], line)
    )
    yield Ask(text, t("Oops!"), pictures.OWL_PUZZLED, t("Menu"), t("Menu"))
