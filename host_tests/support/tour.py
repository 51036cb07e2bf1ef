"""A walk past every screen. Each `yield` is a picture in the gallery."""

from unittest.mock import patch

from kazuate import crash_log
from kazuate.ui.words import t
from kazuate_tools.fakes.machine import Breadboard
from kazuate_tools.fakes.memory import Memory
from kazuate_tools.fakes.panel import Panel
from support import eyes
from support.moves import series, solve
from support.player import Full, Player


def each(player, keys):
    for key in keys:
        player.type(key)
        yield player


def mind(language):
    yield (player := Player(settings={"language": language}))
    yield from each(player, "yyn")
    player.type("nyy")
    player.app.key("n")
    player.wait(1050)
    yield player
    player.settle()
    yield player
    guess = eyes.revealed(player.frame)
    yield from each(player, "n")
    player.dial(guess)
    yield player
    yield from each(player, "y")
    player.type("y")
    player.answer_cards(42, lies=range(6))
    player.type("n")
    player.dial(42)
    yield player
    yield from each(player, "yyyy")
    for size in (32, 16, 8):
        yield from each(Player(settings={"language": language, "size": size}), "y")


def fibber(language):
    yield (player := Player("fibber", settings={"language": language}))
    for lies, more in (((10,), "y"), ((), ""), ((2, 3), "")):
        player.type("y")
        player.answer_cards(48, lies)
        yield player
        yield from each(player, more)
        player.type("y")
    player.type("yynnynyynyy")
    yield player


def how(language):
    yield (player := Player("how", settings={"language": language}))
    yield from each(player, "y")
    player = Player(settings={"language": language})
    player.type("yynnyynm")
    player.choose("How it works")
    yield from each(player, "y" * 14)
    player.app.key("y")
    player.wait(2200)
    yield player
    player.settle()
    yield player
    yield from each(player, "y")


def turn(language):
    yield (player := Player("turn", settings={"language": language}))
    for secret, guess, shown in ((37, 37, "yyy"), (63, 60, ""), (64, 1, "")):
        player.app.kit.random_below = lambda _, secret=secret: secret - 1
        yield from each(player, shown)
        while not player.app.screen.repeating:
            player.type("y")
        player.dial(guess)
        yield player


def dice(language):
    yield (player := Player("dice", seed=2, settings={"language": language}))
    yield from each(player, "y")
    player.choose("C")
    yield player
    player.type("n")
    yield from each(player, "yyyy")
    player.type("y" * 10)
    yield from each(player, "y")
    player.type("nnnnnnnnny" + "n" * 25 + "y" + "n" * 14)
    yield player
    player.type("n" * 52 + "y" * 8)
    yield player
    yield from each(player, "y")
    player.choose("Another number")
    player.type("nynnyn")
    yield player
    player.type("bbb")
    player.choose("Real dice")
    yield from each(player, "yy")
    for total in (7, 12, 6, 8, 2):
        player.dial(total)
    yield player
    yield from each(player, "yb")
    player.choose("B")
    yield player
    player.type("ynynny")
    player.app.key("y")
    player.wait(1300)
    yield player
    player.settle()
    yield player
    player.type("yyyy")
    yield from each(player, "y")
    player.type("y")
    player.choose("Results")
    yield player
    yield from each(player, "y")


def dice_results(language):
    player = Player("dice", seed=2, settings={"language": language})
    player.type("y")
    for rolls in (10, 50, 1000):
        series(player, "A", rolls)
        series(player, "B", rolls, (2, 4, 6, 10, 14, 28, 14, 10, 6, 4, 2))
        series(player, "C", rolls)
    player.choose("C")
    yield player
    yield from each(player, "yy")
    player.type("bbb")
    player.choose("Is it due?")
    yield player
    player.type("ynyy")
    yield from each(player, "y")
    while player.app.screen.left != t("One more"):
        player.type("y")
    yield player
    player.type("y")
    player.choose("Results")
    while not hasattr(player.app.screen, "choices"):
        yield player
        player.type("y")
    player.choose("Most fun")
    yield player
    yield from each(player, "y")
    player.app.kit.records.set(series=player.app.kit.records["series"] * 3)
    player.type("yynny")
    yield from each(player, "y")


def backwards(language):
    files = Memory({"kazuate-phrases.txt": b"red fox\n"})
    yield (player := Player("backwards", files=files, seed=4, settings={"language": language}))
    yield from each(player, "y")
    for level in range(7):
        yield from each(player, "y")
        player.app.key("y")
        player.wait(1300)
        if level in (0, 6):
            yield player
        for solved in range(4):
            player.type("y")
            if level == 0 and solved < 2:
                yield player
            player.type("y")
            if solved == level % 2:
                yield player
            solve(player)
            if level == 0 and solved:
                yield player
        player.type("yy" * (level < 6))
    yield from each(player, "yy")
    player.type("yyyy")
    solve(player, rightly=False)
    yield player


def menu(language):
    player = Player(files=Full(), settings={"language": language})
    yield from each(player, "mnnn")
    player.choose("Buttons")
    yield player
    yield from each(player, "yy")
    player.type("y")
    player.choose("Settings")
    yield player
    for name in (
        "Language",
        "Numbers",
        "Brightness",
        "Turn picture",
        "Display chip",
        "Erase records",
    ):
        player.choose(name)
        yield player
        player.type("b")
    player.choose("Numbers")
    player.type("n")
    yield from each(player, "y")


def faults(language):
    for held, presses in ((1, "ny"), (2, "yn"), (3, "yy"), (0, "nn")):
        player = Player("selftest", settings={"language": language}, held=held)
        yield player
        player.hold(0)
        player.wait(50)
        player.type("y")
        if not held:
            yield player
            yield from each(player, presses[0])
        player.type(presses[not held :])
        yield player
    for board in (Breadboard(None), Breadboard(Panel(), swapped=True)):
        player = Player(settings={"language": language}, board=board)
        board.panel, board.swapped = player.panel, False
        player.wait(500)
    player.may_crash = True
    player.app.kit.random_below = lambda _: 99
    with patch.object(crash_log, "places", lambda _: [("kazuate/games/mind.py", "42")]):
        yield from each(player, "y")


def own_game(language):
    mistakes = [
        'def play():\n    say("Hi")\n    yield say("Ho")',
        'def play()\n    yield say("Hi")',
        'def play():\nyield say("Hi")',
        "def play():\n    yield sya(1)",
        "def play():\n    yield 5",
        "pass",
        "def play():\n    if yield ask(1):\n        pass",
        "def room():\n    yield say(1)\ndef play():\n    room()",
        "def play():\n    yield say(input())",
        "def play():\n    yield say('a' + 1)",
        "def play():\n    yield choose('Which?', ['long ' * 9])",
        "#" * 20_000,
        'def play():\n    yield say("word " * 60)',
        'def play():\n    yield choose("Which?", [])',
        'def play():\n    yield pick_number("?", 9, 1)',
    ]
    for source in ('def play():\n    yield ask("Do you go in?")', *mistakes):
        files = Memory({"my_games/cave.py": f"from kazuate.game import *\n{source}".encode()})
        player = Player("added:cave.py", files=files, settings={"language": language})
        if source not in mistakes:
            yield player
        yield from each(player, "y")


TOURS = {
    tour.__name__: tour
    for tour in (mind, fibber, how, turn, dice, dice_results, backwards, menu, faults, own_game)
}
