"""How it works"""

from support.moves import each
from support.player import Player


def tour(language):
    yield (player := Player("how", settings={"language": language}))
    yield from each(player, "Start")
    player = Player(settings={"language": language})
    player.press("Start")
    player.answer_cards(57)
    player.menu("How it works")
    yield from each(player, "Start", *["Next"] * 13)
    player.begin("Next")
    player.wait(2200)
    yield player
    player.settle()
    yield player
    yield from each(player, "Next")
