"""Imports a game when it is chosen and lets go of it when it is left, to spare RAM."""

import sys

from kazuate.kit import Kit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from kazuate.ui.screen import Flow


def play(kit: Kit, name: str) -> "Flow[str | None]":
    resident = list(sys.modules)
    path = "kazuate.games." + name
    try:
        __import__(path)
        following: str | None = yield from sys.modules[path].play(kit)
        return following
    finally:
        kit.put_records_away()
        _unload([name for name in sys.modules if name not in resident])


def _unload(paths: list[str]) -> None:
    for path in sorted(paths, reverse=True):  # A module before its package.
        if path.startswith("kazuate."):
            del sys.modules[path]
            package, name = path.rsplit(".", 1)
            if hasattr(sys.modules[package], name):
                delattr(sys.modules[package], name)
