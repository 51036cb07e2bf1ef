"""Your turn"""

from support.moves import add_up, each
from support.player import Player


def tour(language):
    secrets = iter((37, 63, 64, 4, 22, 1))
    player = Player("turn", settings={"language": language}, luck=lambda _: next(secrets) - 1)
    yield player
    yield from each(player, "Start", "Next", "Next", "Next")
    for guess in (37, 60, 1, 3, 20):
        if guess != 37:
            player.press("Again")
        add_up(player)
        player.dial(guess)
        yield player
