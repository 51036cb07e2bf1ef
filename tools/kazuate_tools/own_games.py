"""Games that users write."""

import re
import subprocess
import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from kazuate.system.loader import OWN_GAMES
from kazuate.system.own_game import MOST_BYTES
from kazuate_tools.errors import UserError
from kazuate_tools.text_files import read_text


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


def check_syntax(path: str, source: bytes) -> None:
    """With MicroPython's own compiler, since it lacks a little of Python."""
    with TemporaryDirectory() as folder:
        Path(folder, "game.py").write_bytes(source)
        compiler = mpy_cross.run(str(Path(folder, "game.py")), stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace")
    if compiler.returncode:
        line = "".join(re.findall(r'"(, line \d+)', complaint)[:1])
        raise UserError(
            f"{Path(path).name}{line}: the Pico cannot read this. Check the spaces at its start, "
            'and look for a missing : or ) or " there or just above.'
        )
