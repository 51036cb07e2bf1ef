"""Longer moves, for any player that goes by labels."""

from kazuate.rules.puzzles import kind
from kazuate.rules.reversal import Rule
from kazuate.ui.words import t
from support import eyes

RULES = {
    "Turn it all round": Rule("text"),
    "Turn each word": Rule("each-word"),
    "Swap the words": Rule("word-order"),
    "Turn each line": Rule("each-line"),
    "Swap the lines": Rule("line-order"),
    "Turn, but hold marks": Rule(hold_punctuation=True),
    "Turn like a snake": Rule("snake"),
}


def spread(player, chips):
    """Put these chips on the sums from 2 upwards."""
    for count in chips:
        player.press(*["+1 (hold)"] * count)
        if t("Done") in player.buttons():
            return
        player.press("Next")


def begin_series(player, forecast, rolls, chips=None):
    """From the lab's menu to the screen before the first roll."""
    player.choose(forecast)
    player.read_on_to("Your 100 chips" if forecast in "AB" else "How many rolls?")
    if chips:
        player.choose("Spread them myself")
        spread(player, chips)
        player.press("Done")
    elif forecast in "AB":
        player.choose("All even")
    player.choose(t("{} rolls", rolls))


def series(player, forecast, rolls, chips=None):
    """From the lab's menu through five trials and back."""
    begin_series(player, forecast, rolls, chips)
    player.read_on_to("One more")
    player.press("Done")


def solve(player, rightly=True):
    """Answer the riddle on screen, from its words alone."""
    while _is_true(player.text) != rightly:
        player.press("No")
    player.press("Yes")


def _is_true(riddle):
    heading, texts = riddle.split("\n")[:2]
    before, after = texts.replace(" / ", "\n").split("  ->  ")
    part = Rule(start=before.find("[") + 1, end=before.find("]") - 1)
    before = before.replace("[", "").replace("]", "")
    for name, rule in (RULES | {"Turn just the part": part}).items():
        if heading.startswith(f"== {t(name)}?"):
            return after == "".join(before[index] for index in rule.order(list(map(kind, before))))
    return sorted(before) != sorted(after)


def add_up(player, size=64):
    """In Your turn, read on to the dial. Returns the Yes cards' first numbers, and their sum."""
    firsts = []
    while not player.shows("What is my number?"):
        if player.shows("Yes, it is here!"):
            firsts.append(eyes.text_cards(player.text)[0][0])
        player.press("Next")
    return firsts, sum(firsts) or size


def each(player, *labels):
    """For a tour: a picture after each press."""
    for label in labels:
        player.press(label)
        yield player
