"""kazuate print"""

from pathlib import Path

import click

from kazuate_tools.commands import options
from kazuate_tools.printing import pages
from kazuate_tools.text_files import write_whole


@click.command("print")
@click.option("--lang", type=click.Choice(pages.LANGUAGES, case_sensitive=False), default="en")
@click.option("--seed", type=int, default=1, help="Another seed gives other shuffled cards.")
@click.option("-o", "--output", type=options.FOLDER_TO_WRITE, required=True, help="Their folder.")
def print_pages(lang: str, seed: int, output: Path) -> None:
    """Write the build sheet, cards, worksheets and teacher's page, to print from a browser."""
    output.mkdir(parents=True, exist_ok=True)
    for name in pages.PAGES:
        path = output / f"{name}-{lang}.html"
        write_whole(path, pages.render(f"{name}.html", lang, seed).encode())
        click.echo(path)
