"""A game of your own, and its mistakes"""

from kazuate_tools.files.memory import Memory
from support.moves import each
from support.player import Player


def tour(language):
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
        player = Player("my_games/cave.py", files=files, settings={"language": language})
        if source not in mistakes:
            yield player
        yield from each(player, "Start")
