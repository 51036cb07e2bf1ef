"""kazuate new"""

import sys
from pathlib import Path

import click

from kazuate_tools import examples
from kazuate_tools.boards import own_games
from kazuate_tools.commands import options
from kazuate_tools.portable.errors import UserError


@click.command()
@click.argument("name")
@click.option(
    "--from",
    "example",
    type=click.Choice(list(examples.EXAMPLES), case_sensitive=False),
    default="guess",
    help="The example to start from.",
)
@options.language("The language of its words and comments.")
def new(name: str, example: str, lang: str) -> None:
    """Write NAME.py: a small game that works, for you to change."""
    path = Path(own_games.file_name(name))
    if path.stem in {*sys.stdlib_module_names, "kazuate"}:
        raise UserError(f"{path} would hide Python's own {path.stem}. Choose another name.")
    source = examples.source(example, lang)
    try:
        with path.open("xb") as file:
            file.write(source.encode())
    except FileExistsError:
        raise UserError(f"{path} is there already. Choose another name.") from None
    # Only a space in a name needs quoting. Double quotes work in cmd.exe too.
    typed = f'"{path}"' if " " in path.name else path
    click.echo(f"Wrote {path}. Try it: kazuate play --add {typed}")
