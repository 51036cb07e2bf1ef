"""What a heading in a file of real rolls says that its column holds."""

import re

COUNT, SUM, DIE, TRIAL, NUMBER = "count", "sum", "die", "trial", "number"  # NUMBER: 1, 2, 3...
UNKNOWN = ""

# The first that fits is taken.
_ROLES = {
    UNKNOWN: r"expect|predict|guess|forecast|予想|期待",  # An `expected count` was never rolled.
    COUNT: r"\b(counts?|tally|times|freq(uency)?|how (many|often))\b|回数|度数",
    TRIAL: r"\b(trial|run|round)(\b|[\d_])|試行|\d回目",
    SUM: r"\b(sum|total)s?(\b|[\d_])|和|合計",
    DIE: (
        r"\b(die|dice)(\b|[\d_])|^d[12]$|サイコロ|さいころ"
        r"|^(red|blue|green|white|black|赤|青|白)[\d_ ]*$"  # But not `Mrs White`.
    ),
    NUMBER: r"^(#|no\.?|(roll|throw) ?(#|no\.?|number)?|番号|回目?)$",
}


def role(heading: str) -> str:
    """`heading` is in lower case."""
    heading = heading.removesuffix(":")
    return next((name for name, words in _ROLES.items() if re.search(words, heading)), UNKNOWN)


def are_all_known(headings: list[str]) -> bool:
    """No table has just one die, so `dice sums` is a title."""
    roles = [role(heading) for heading in headings]
    return UNKNOWN not in roles and roles.count(DIE) != 1
