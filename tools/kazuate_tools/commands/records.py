"""kazuate records"""

import io
from contextlib import redirect_stdout
from pathlib import Path

import click

from kazuate import records as saved
from kazuate.rules.experiment import Series
from kazuate.store import Document
from kazuate_tools.commands import options
from kazuate_tools.dice.sheet import Sheet
from kazuate_tools.errors import UserError
from kazuate_tools.fakes.memory import Memory
from kazuate_tools.usb import ports
from kazuate_tools.usb.link import Link, connect


@click.command()
@options.port
@click.option(
    "-o", "--output", type=options.FOLDER_TO_WRITE, required=True, help="The class's folder."
)
def records(port: str | None, output: Path) -> None:
    """Copy a kit's dice records to its own CSV file. Reading it again adds only what is new."""
    with redirect_stdout(io.StringIO()), connect(ports.choose(port)) as link:
        result = _copy(link, output)
    click.echo(result)


def _copy(link: Link, folder: Path) -> str:
    content = link.read(saved.FILE)
    # Read from a copy, so that the kit is left exactly as it was.
    document = Document(
        Memory({} if content is None else {saved.FILE: content}), saved.FILE, saved.FIELDS
    )
    if document.trouble == "newer":
        raise UserError(f"The records on {link.device} are from a newer Kazuate. Update this one.")
    if document.trouble:
        raise UserError(
            f"The records on {link.device} are damaged. Play the dice lab to start afresh."
        )
    kit = "kit-" + link.board_id()
    path = folder / f"{kit}.csv"
    sheet = Sheet.open(path)
    added = sheet.add(kit, [Series(*row) for row in document["series"]], document["fun_rolls"])
    folder.mkdir(parents=True, exist_ok=True)
    sheet.save(path)
    return f"{added} new trials in {path}."
