"""kazuate records"""

from pathlib import Path

import click

from kazuate import records as saved
from kazuate.rules.experiment import Series
from kazuate_tools.commands import options
from kazuate_tools.dice.sheet import Sheet
from kazuate_tools.errors import UserError
from kazuate_tools.usb import fleet
from kazuate_tools.usb.link import Link, connect
from kazuate_tools.usb.ports import Plugged


@click.command()
@options.boards
@click.option(
    "-o", "--output", type=options.FOLDER_TO_WRITE, required=True, help="The class's folder."
)
def records(port: tuple[str, ...], every: bool, watch: bool, output: Path) -> None:
    """Copy a kit's dice records to its own CSV file. Reading it again adds only what is new."""

    def job(board: Plugged, _: fleet.Report) -> str:
        with connect(board.port()) as link:
            return _copy(link, output)

    fleet.run(job, port, every, watch)


def _copy(link: Link, folder: Path) -> str:
    document = link.copy_of(saved.FILE)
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
