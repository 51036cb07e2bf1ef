"""Dice lab: the theory and the results"""

from kazuate.ui.words import t
from support.moves import begin_series, each, series
from support.player import Player


def tour(language):
    player = Player("dice", seed=2, settings={"language": language})
    player.press("Start")
    for rolls in (10, 50, 1000):
        series(player, "A", rolls)
        series(player, "B", rolls, (2, 4, 6, 10, 14, 28, 14, 10, 6, 4, 2))
        series(player, "C", rolls)
    player.choose("C")
    yield player
    yield from each(player, "Next", "Next", "Next")
    player.back(4)
    player.choose("Is it due?")
    yield player
    player.press("Next")
    player.choose(t("{} rolls", 50))
    player.press("Roll")
    yield from each(player, "Next")
    player.read_on_to("One more")
    yield player
    player.press("Done")
    player.choose("Results", "Look at one trial")
    yield player
    yield from each(player, "OK", "OK")
    player.back(2)
    player.choose("A")
    player.press("OK")
    yield player
    player.press(*["Why?"] + ["Next"] * 9)
    yield from each(player, "Next")
    player.press("Close", "Next")
    player.choose("Results", "Luck or skill?")
    while not player.choices():
        yield player
        player.press("Next")
    player.choose("Most fun")
    yield player
    yield from each(player, "OK")

    near = [3, 5, 8, 11, 14, 18, 14, 11, 8, 5, 3]
    rows = [[key, kind, 1, False, near, [1700, 7, 1700] * 5] for key, kind in enumerate("AC")]
    other = Player("dice", settings={"language": language}, records={"series": rows})
    other.press("Start")
    other.choose("Results", "Luck or skill?")
    yield from each(other, "Next")

    full = {"series": player.saved()["series"] * 3}
    player = Player("dice", settings={"language": language}, records=full)
    player.press("Start")
    begin_series(player, "A", 10)
    yield player
    yield from each(player, "Keep")
