"""Options that several subcommands share."""

from pathlib import Path

import click

from kazuate.ui import words
from kazuate_tools.phrases import load as load_phrases

FILE_TO_READ = click.Path(exists=True, dir_okay=False, path_type=Path)
FILE_TO_WRITE = click.Path(dir_okay=False, path_type=Path)
FOLDER_TO_WRITE = click.Path(file_okay=False, path_type=Path)

language = click.option(
    "--lang", type=click.Choice(words.languages(), case_sensitive=False), help="The language."
)
phrases = click.option(
    "--phrases",
    type=FILE_TO_READ,
    callback=lambda _context, _option, path: path and load_phrases(path),
    help="A teacher's phrases for Backwards, one a line.",
)
port = click.option("--port", help="The board's port, in any form that mpremote takes.")
source = click.option("--source", is_flag=True, help="Use plain source, not precompiled modules.")
