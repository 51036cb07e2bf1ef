"""How it works"""

from support.moves import each
from support.player import Player


def played(language, game, lies=()):
    player = Player(game, settings={"language": language})
    player.press("Start")
    player.answer_cards(57, lies)
    if game == "mind" and lies:
        player.press("No")
        player.dial(57)
    player.menu("How it works")
    return player


def tour(language):
    yield (player := Player("how", settings={"language": language}))
    yield from each(player, "Start")
    player = played(language, "mind")
    yield from each(player, "Start", *["Next"] * 24)
    for ms, pages in ((2200, 0), (1300, 1), (2200, 2)):  # Flags, bubbles and the race.
        player.begin("Next")
        player.wait(ms)
        yield player
        player.settle()
        yield player
        yield from each(player, *["Next"] * pages)

    player = played(language, "mind", [2])
    player.read_on_to("{} left", 1)
    yield from each(player, "Next", "Next")

    player = played(language, "fibber", [0])
    yield from each(player, "Start")
    player.press("Next")
    yield from each(player, "Next")
    player.read_on_to("Catching a lie")
    yield player
    for lies in ((), (2, 3)):
        player = played(language, "fibber", lies)
        player.read_on_to("Catching a lie")
        yield player
