"""Fibber"""

from support.moves import each
from support.player import Player


def tour(language):
    yield (player := Player("fibber", settings={"language": language}))
    for lies in ((10,), (), (2, 3)):
        player.press("Start")
        player.answer_cards(48, lies)
        yield player
        if len(lies) == 1:
            yield from each(player, "Next")
        player.press("Next")
    player.press("Start", *["Yes", "No"] * 5)
    yield player
