"""Backwards"""

from kazuate_tools.files.memory import Memory
from support.moves import each, solve
from support.player import Player


def tour(language):
    files = Memory({"kazuate-phrases.txt": b"red fox\n"})
    yield (player := Player("backwards", files=files, seed=4, settings={"language": language}))
    yield from each(player, "Start")
    for level in range(7):
        yield from each(player, "OK")
        player.begin("Next")
        player.wait(1300)
        if level in (0, 6):
            yield player
        for solved in range(4):
            player.press("Next")
            if level == 0 and solved < 2:
                yield player
            player.press("Next")
            if solved == level % 2:
                yield player
            solve(player)
            if level == 0 and solved:
                yield player
        player.press(*["Next", "Next"] * (level < 6))
    yield from each(player, "Next", "Next")
    player.choose("Teacher's phrases")
    yield player
    player.press("Next")
    for rightly in (False, True, False):
        player.press("Next")
        solve(player, rightly)
        if not rightly:
            yield player
        player.press("Next")
