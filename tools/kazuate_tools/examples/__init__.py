"""Games for `kazuate new`. They are written as a child would write them, with no annotations."""

import re
from pathlib import Path

from kazuate_tools.boards.bundle import PACKAGE

_HERE = Path(__file__).parent
EXAMPLES = {name: _HERE / f"{name}.py" for name in ("guess", "reaction", "maze", "quiz", "mind")}
EXAMPLES["jump"] = PACKAGE / "games/jump/game.py"
LANGUAGES = ["en", *sorted(path.stem for path in _HERE.glob("*.txt"))]


def source(name: str, language: str) -> str:
    """The example, with its comments and quoted words in this language."""
    text = EXAMPLES[name].read_text(encoding="utf-8")
    if language == "en":
        return text
    lines = (_HERE / f"{language}.txt").read_text(encoding="utf-8").splitlines()
    table = dict(line.split(" => ") for line in lines)

    def translate(match: re.Match[str]) -> str:
        words = match[1] or match[2] or ""
        return match[0].replace(words, table.get(words, words))

    return re.sub(r'"(.*?)"|# (.*)', translate, text)
