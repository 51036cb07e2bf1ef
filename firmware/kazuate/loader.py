"""Imports a game when it is chosen and lets go of it when it is left, to spare RAM."""

import sys

from kazuate.kit import Kit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow

GAMES = ("mind", "fibber", "how", "turn", "dice", "backwards")  # Those that can be asked for.


def play(kit: Kit, name: str) -> "Flow[str | None]":
    path = "kazuate.games." + name.split(":")[0]  # As in "added:cave.py".
    __import__(path)
    following: str | None = yield from sys.modules[path].play(kit)
    return following


def loaded() -> list[str]:
    return [path for path in sys.modules if path.startswith("kazuate.")]


def unload_all_but(resident: list[str]) -> None:
    leaving = [path for path in loaded() if path not in resident]
    for path in leaving:
        del sys.modules[path]
        package, name = path.rsplit(".", 1)
        # A package that stays would keep the module alive.
        if package not in leaving and hasattr(sys.modules.get(package), name):
            delattr(sys.modules[package], name)
