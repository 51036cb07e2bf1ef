"""Your turn"""

from support.moves import add_up, each
from support.player import Player


def tour(language):
    yield (player := Player("turn", settings={"language": language}))
    secrets = iter((37, 63, 64))
    player.luck = lambda _: next(secrets) - 1
    yield from each(player, "Start", "Next", "Next")
    for guess in (37, 60, 1):
        if guess != 37:
            player.press("Again")
        add_up(player)
        player.dial(guess)
        yield player
