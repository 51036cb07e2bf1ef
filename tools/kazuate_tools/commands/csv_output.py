"""Where a command's CSV goes."""

from pathlib import Path

import click

from kazuate_tools.commands import options
from kazuate_tools.text_files import for_spreadsheet, write_table

# -o exists because Windows PowerShell re-encodes whatever goes through `>`.
option = click.option(
    "-o", "--output", type=options.FILE_TO_WRITE, help="Write the CSV to this file, for Excel."
)


def send(csv: str, output: Path | None) -> None:
    if output:
        write_table(output, for_spreadsheet(csv))
        click.echo(f"Wrote the CSV to {output}.", err=True)
    else:
        print(for_spreadsheet(csv), end="")
