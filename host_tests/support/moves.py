"""Longer moves that a player makes."""

from kazuate.ui.words import t

RULE_NAMES = {
    "text": "Turn it all round",
    "each-word": "Turn each word",
    "word-order": "Swap the words",
    "each-line": "Turn each line",
    "line-order": "Swap the lines",
    "hold": "Turn, but hold marks",
    "range": "Turn just the part",
    "snake": "Turn like a snake",
}


def series(player, kind, rolls, spread=None):
    """From the lab's menu through five trials and back."""
    player.choose(kind)
    while not any(title in player.text for title in (t("Your 100 chips"), t("How many rolls?"))):
        player.type("y")
    if kind in ("A", "B"):
        player.choose("All even") if spread is None else player.type(
            "y" + "".join("n" * chips + "y" for chips in spread)
        )
    player.choose(t("{} rolls", rolls))
    while player.app.screen.left != t("One more"):
        player.type("y")
    player.type("y")


def solve(player, rightly=True):
    """Answer the riddle on screen, from the puzzle behind it."""
    screen = player.app.screen
    puzzle = screen._puzzle
    wanted = t("No reversal at all") if sorted(puzzle.after) != sorted(puzzle.before) else None
    fitting = [
        index
        for index, (title, after) in enumerate(zip(screen.choices, screen._afters, strict=True))
        if after == puzzle.after and title == (wanted or t(RULE_NAMES[puzzle.rule]))
    ]
    player.type("n" * (fitting[0] + (not rightly)) + "y")
