"""kazuate flash"""

import io
from contextlib import redirect_stdout

import click
from rich.console import Console
from rich.progress import Progress

import kazuate
from kazuate_tools import bundle
from kazuate_tools.usb import ports
from kazuate_tools.usb.install import install
from kazuate_tools.usb.link import connect


@click.command()
@click.option("--port", help="The board's port, in any form that mpremote takes.")
@click.option("--source", is_flag=True, help="Copy plain source, not precompiled modules.")
def flash(port: str | None, source: bool) -> None:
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
    click.echo(" ".join([f"{device}: Kazuate {kazuate.__version__} is ready.", *notes]))
