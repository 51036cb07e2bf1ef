"""kazuate doctor"""

import io
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout

import click
from mpremote.transport import TransportExecError

from kazuate.storage import crash_log
from kazuate.storage.fields import RECORDS, SETTINGS
from kazuate_tools import saved
from kazuate_tools.bundle import WIRING
from kazuate_tools.commands import options
from kazuate_tools.usb import ports
from kazuate_tools.usb.install import MANIFEST, listed
from kazuate_tools.usb.link import Link, connect

Finding = tuple[bool, str]  # Whether all is well, and what was seen, with its remedy.


@click.command()
@options.port
@click.option(
    "--buttons/--no-buttons", default=None, help="Ask for a press of each. Default: at a terminal."
)
def doctor(port: tuple[str, ...], buttons: bool | None) -> None:
    """Examine a kit, and give a remedy for each fault."""
    out, healthy = sys.stdout, True
    for board in ports.named(port):
        with redirect_stdout(io.StringIO()), connect(board.port()) as link:
            for well, text in _examine(link, sys.stdin.isatty() if buttons is None else buttons):
                click.echo(f"{'ok ' if well else 'FIX'}  {text}", file=out)
                healthy &= well
    sys.exit(0 if healthy else 1)


def _examine(link: Link, ask: bool) -> Iterator[Finding]:
    _, version, machine = link.call("runtime")
    yield True, f"MicroPython {'.'.join(map(str, version))} on {machine}, at {link.device}."
    try:
        link.load("examine.py")
        display = link.call("try_display", "en")
    except TransportExecError as error:
        cause = error.error_output.strip().splitlines()[-1]
        yield (
            False,
            (
                f"Kazuate is missing or does not start ({cause}). Run `kazuate flash`, "
                f"and check the pins in {WIRING} if you have edited it."
            ),
        )
        return
    yield True, f"Kazuate {link.call('kazuate_version')}."
    fault, chip, address = display
    yield not fault, fault or f"The display answers at {address}, and looks like an {chip}."
    yield _buttons(link, ask)
    yield from _files(link)


def _buttons(link: Link, ask: bool) -> Finding:
    if stuck := link.call("stuck"):
        return False, stuck
    if not ask:
        return True, "No button is stuck. Add --buttons to try each."
    felt = []
    for side in ("LEFT", "RIGHT"):
        click.echo(f"Press the {side} button, within 10 seconds.", err=True)
        felt.append(link.call("felt"))
    fault = link.call("selftest.miswired", *felt)
    return not fault, fault or "Both buttons work."


def _files(link: Link) -> Iterator[Finding]:
    ours = listed(link.read(MANIFEST) or b"")
    paths = sorted({path for _, path in ours} - {WIRING})
    found = link.digests(paths)
    if changed := [path for path in paths if (found.get(path), path) not in ours]:
        yield False, f"Changed or missing: {', '.join(changed)}. Run `kazuate flash`."
    if link.call("free_blocks") < 4:
        yield False, "The flash is too full to save records. Delete some files of your own."
    for name in (SETTINGS, RECORDS):
        if saved.Copy(name, link.read(name)).newer:
            yield False, f"{name} is from a newer Kazuate, so nothing is saved. Flash that version."
        for path in saved.set_aside(link.names(""), name):
            yield False, f"A damaged file was set aside. When done with it: `mpremote rm :{path}`."
    if log := (link.read(crash_log.FILE) or b"").decode(errors="replace").strip():
        place = ", line ".join((crash_log.places(log) or [("?", "?")])[-1])
        yield (
            False,
            (
                f"A game crashed at {place}: {log.splitlines()[-1]!r}. "
                f"Read the log with `mpremote cat :{crash_log.FILE}`; `mpremote rm` clears it."
            ),
        )
