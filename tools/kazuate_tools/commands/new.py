"""kazuate new"""

import shlex
import sys
from importlib import resources
from pathlib import Path

import click

from kazuate_tools import own_games
from kazuate_tools.errors import UserError


@click.command()
@click.argument("name")
def new(name: str) -> None:
    """Write NAME.py: a small game that works, for you to change."""
    path = Path(own_games.file_name(name))
    if path.stem in {*sys.stdlib_module_names, "kazuate"}:
        raise UserError(f"{path} would hide Python's own {path.stem}. Choose another name.")
    try:
        with path.open("xb") as file:
            file.write((resources.files("kazuate_tools") / "example_game.txt").read_bytes())
    except FileExistsError:
        raise UserError(f"{path} is there already. Choose another name.") from None
    click.echo(f"Wrote {path}. Try it: kazuate play --add {shlex.quote(str(path))}")
