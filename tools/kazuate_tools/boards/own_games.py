"""Games that users write."""

import ast
import re
import unicodedata
import warnings
from pathlib import Path
from subprocess import CalledProcessError

from kazuate import game
from kazuate.system import OWN_GAMES, advice, source
from kazuate.system.own_game import MOST_BYTES
from kazuate.ui.fonts import SMALL
from kazuate_tools.boards import bundle
from kazuate_tools.portable.errors import UserError
from kazuate_tools.text_files import read_text

_YIELDED = ["say", "ask", "choose", "pick_number", "show", "wait"]


def file_name(name: str) -> str:
    stem = re.sub(r"(?i)\.py$", "", unicodedata.normalize("NFC", name))
    if not re.fullmatch(r"\w[\w -]{0,19}", stem):
        raise UserError(f"{name!r} cannot name a game. Use up to 20 letters, digits, _ and -.")
    return stem + ".py"


def load(paths: tuple[Path, ...]) -> dict[str, bytes]:
    """Each game's source, by its path on the board."""
    games = {
        f"{OWN_GAMES}/{file_name(path.name)}": read_text(path, MOST_BYTES).encode()
        for path in paths
    }
    if len(games) < len(set(paths)):
        raise UserError("Two of those games have the same name. Rename one.")
    return games


def check(path: str, content: bytes) -> list[str]:
    """Refuse a game that cannot start, without running it. Returns warnings about the rest."""
    name, text = Path(path).name, content.decode()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(text, name, "exec")
            tree = ast.parse(text)
    except SyntaxError as error:
        raise UserError(_placed(name, *advice.explain(error, name, source.lines(text)))) from None
    if fault := _unknown_import(tree) or _no_play(tree, text) or _not_micropython(content):
        raise UserError(_placed(name, *fault))
    return [_placed(name, *warning) for warning in _warnings(tree, text)]


def _placed(name: str, words: str, line: int) -> str:
    return f"{name}, line {line}: {words}" if line else f"{name}: {words}"


def _unknown_import(tree: ast.Module) -> tuple[str, int] | None:
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and node.module == "kazuate.game":
            if any(alias.name != "*" and not hasattr(game, alias.name) for alias in node.names):
                return advice.no_such_call(), node.lineno
    return None


def _no_play(tree: ast.Module, text: str) -> tuple[str, int] | None:
    """Find a missing `play`, or one with no yield. An assigned or imported `play` is trusted."""
    lines = source.lines(text)
    plays = [node for node in tree.body if getattr(node, "name", "") == "play"]
    if not plays:
        others = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        if any("play" in source.words(line.code) for line in lines) or any(
            node.names[0].name == "*" and node.module != "kazuate.game" for node in others
        ):
            return None
    elif any(
        isinstance(node, ast.Yield | ast.YieldFrom | ast.Return) for node in ast.walk(plays[-1])
    ):
        return None
    elif source.discarding(lines, _YIELDED):
        return advice.forgot_yield(lines, _YIELDED, 0)
    return advice.no_play(), 0


def _not_micropython(content: bytes) -> tuple[str, int] | None:
    """Compile with mpy-cross, to find syntax that CPython accepts and MicroPython does not."""
    try:
        bundle.compiled("game.py", content)
    except ModuleNotFoundError:
        pass  # With no mpy-cross, the kit will say so itself when it opens the game.
    except CalledProcessError as error:
        line = re.search(rb'", line (\d+)', error.stderr)
        number = int(line[1]) if line else 0
        return "The Pico's Python lacks something here. Write it more simply.", number
    return None


def _warnings(tree: ast.Module, text: str) -> list[tuple[str, int]]:
    missing = {
        char: node.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for char in node.value
        if char > "~" and not SMALL.has(char)
    }
    found = [
        (f"The kit cannot draw {char}, and shows ? for it.", line) for char, line in missing.items()
    ]
    own = {getattr(node, "name", "") for node in tree.body}
    lines, calls = source.lines(text), [call for call in _YIELDED if call not in own]
    if source.discarding(lines, calls):
        found.append(advice.forgot_yield(lines, calls, 0))
    return found
