"""kazuate flash"""

import os
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

import click

import kazuate
from kazuate.storage.fields import RECORDS
from kazuate_tools import saved
from kazuate_tools.commands import options
from kazuate_tools.contents import Contents
from kazuate_tools.errors import UserError
from kazuate_tools.image.runtime import BOARDS
from kazuate_tools.usb import fleet
from kazuate_tools.usb.install import install
from kazuate_tools.usb.link import Link, connect
from kazuate_tools.usb.ports import Plugged


@click.command()
@options.boards
@options.contents
@click.option("--reset-records", is_flag=True, help="Erase the records, for the next class.")
@click.option(
    "--board",
    type=click.Choice(list(BOARDS), case_sensitive=False),
    help="What any Pico in BOOTSEL mode is.",
)
@options.runtime
def flash(
    port: tuple[str, ...],
    every: bool,
    watch: bool,
    reset_records: bool,
    board: str | None,
    runtime: Path | None,
    **wanted: Any,
) -> None:
    """Put Kazuate on a Pico, keeping its settings and records.

    A Pico in BOOTSEL mode is given the image, which erases them.
    """
    contents = Contents(**wanted)
    image, one_at_a_time = cache(lambda board: contents.image(board, runtime)), Lock()

    def job(plugged: Plugged, report: fleet.Report) -> str:
        if not plugged.drive:
            return _update(plugged.name, contents, reset_records, report)
        could_be = [name for name in BOARDS if BOARDS[name].drive == plugged.drive]
        if board not in could_be:
            raise UserError(
                f"The Pico at {plugged.name} is in BOOTSEL mode, which does not tell its model. "
                f"Add --board {' or '.join(could_be)} for the image, which erases its files."
            )
        with one_at_a_time:
            content = image(board)
        return _copy(content, Path(plugged.name))

    fleet.run(job, port, every, watch)


def _update(device: str, contents: Contents, reset_records: bool, report: fleet.Report) -> str:
    with connect(device) as link:
        notes = install(link, contents.firmware, report)
        notes += contents.personalise(link)
        if reset_records:
            _erase_records(link)
            notes.append("Its records are erased.")
    return " ".join([f"Kazuate {kazuate.__version__} is ready.", *notes])


def _erase_records(link: Link) -> None:
    content = link.read(RECORDS)
    saved.Copy(RECORDS, content).refuse_newer()
    for name in saved.set_aside(link.names(""), RECORDS) + [RECORDS] * (content is not None):
        link.remove(name)


def _copy(image: bytes, drive: Path) -> str:
    written = False
    try:
        with (drive / "kazuate.uf2").open("wb") as file:
            file.write(image)
            file.flush()
            written = True
            os.fsync(file.fileno())
    except OSError as error:
        # The board restarts as the last block arrives, often before the system has finished.
        if not written:
            raise UserError(
                f"Copying to {drive} failed: {error.strerror}. Replug it with BOOTSEL held."
            ) from None
        return "The image was sent, and the drive left early. Check that the kit starts."
    return "It has the image, and no records."
