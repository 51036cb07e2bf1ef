"""Jump"""

from support.moves import run_and_jump
from support.player import Player


def tour(language):
    yield (player := Player("jump", seed=3, settings={"language": language}))
    player.begin("Start")
    for _ in range(5):
        run_and_jump(player, 3900)
        yield player
    while player.app.live and player.app.screen.polling:
        player.step()
    yield player
    player.settle()
    yield player
