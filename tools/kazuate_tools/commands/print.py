"""kazuate print"""

from pathlib import Path

import click

from kazuate_tools.commands import options
from kazuate_tools.printing import pages
from kazuate_tools.text_files import write_whole


@click.command("print")
@options.language("The language.")
@click.option("--seed", type=int, default=1, help="Another seed gives other shuffled cards.")
@click.option("-o", "--output", type=options.FOLDER_TO_WRITE, required=True, help="Their folder.")
def print_pages(lang: str, seed: int, output: Path) -> None:
    """Write lesson plans, worksheets, cards and the build sheet, to print from a browser."""
    documents = pages.documents(lang, seed)
    output.mkdir(parents=True, exist_ok=True)
    for name, html in documents.items():
        write_whole(output / name, html.encode())
        click.echo(output / name)
