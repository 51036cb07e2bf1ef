"""kazuate flash"""

import io
from contextlib import redirect_stdout
from random import randrange

import click
from rich.console import Console
from rich.progress import Progress

import kazuate
from kazuate.kit import PHRASES, Kit
from kazuate_tools import bundle
from kazuate_tools.commands import options
from kazuate_tools.usb import ports
from kazuate_tools.usb.install import install
from kazuate_tools.usb.link import connect


@click.command()
@options.port
@options.source
@options.language
@options.phrases
def flash(port: str | None, source: bool, lang: str | None, phrases: bytes | None) -> None:
    """Put Kazuate on a Pico that runs MicroPython."""
    device = ports.choose(port)
    files = bundle.build(source)
    # mpremote prints raw bytes when a board does not answer.
    with (
        redirect_stdout(io.StringIO()),
        connect(device) as link,
        Progress(console=Console(stderr=True), redirect_stdout=False) as bars,
    ):
        bar = bars.add_task("Copying", total=sum(map(len, files.values())))
        notes = install(link, files, lambda done: bars.advance(bar, done))
        if phrases:
            link.write(PHRASES, phrases)
        if lang and not Kit(randrange, link).settings.set(language=lang):
            notes.append("Its settings are from a newer Kazuate, so the language is unchanged.")
    click.echo(" ".join([f"{device}: Kazuate {kazuate.__version__} is ready.", *notes]))
