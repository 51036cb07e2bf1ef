"""Imports a game when it is chosen and lets go of it when another is, to spare RAM."""

import sys

from kazuate import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from kazuate.storage.document import Trouble
    from kazuate.ui.screen import Flow, Screen

SYSTEM = ("menu", "settings", "buttons", "selftest", "crash", "stuck")  # These pause the game.
OWN_GAMES = "my_games"  # The folder of games that users write. Such a game's name is its path.


def load(name: str, *arguments: object) -> "Callable[..., Flow[Any]]":
    """The `play` of a game or a system screen. It is given the kit, and then `arguments`."""
    if name.startswith(OWN_GAMES + "/"):
        name, arguments = "kazuate.system.own_game", (name,)
    else:
        name = ("kazuate.system." if name in SYSTEM else "kazuate.games.") + name
    __import__(name)
    play = sys.modules[name].play
    return lambda kit, *last_round: play(kit, *(arguments + last_round))


def notice(trouble: "Trouble") -> "Screen":
    from kazuate.system.notice import notice

    return notice(trouble)


def unload_games() -> None:
    for path in [path for path in sys.modules if path.startswith("kazuate.games.")]:
        del sys.modules[path]
    for game in games.GAMES:
        if hasattr(games, game.name):  # The package would keep the module alive.
            delattr(games, game.name)
