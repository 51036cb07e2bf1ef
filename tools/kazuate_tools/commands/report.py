"""kazuate report"""

from pathlib import Path

import click

from kazuate_tools import catalogues, optional
from kazuate_tools.commands import inputs, options
from kazuate_tools.dice import summary
from kazuate_tools.dice.classroom import files, read_class
from kazuate_tools.text_files import write_whole

_FORMATS = {".pdf": "pdf", ".svg": "svg"}


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--plot",
    type=options.FILE_TO_WRITE,
    help="Also draw a picture for a projector: a PNG, unless the name ends in .pdf or .svg.",
)
@options.language("The language.")
def report(paths: tuple[Path, ...], plot: Path | None, lang: str) -> None:
    """Pool a class's dice records.

    PATHS are folders or files from `kazuate records`, `play --data` or `dice --csv`.
    """
    inputs.protect(plot, files(paths))
    classroom = read_class(paths, lambda remark: click.echo(f"kazuate: {remark}", err=True))
    say = catalogues.translator(lang)
    if plot:
        optional.require("matplotlib")
        from kazuate_tools.dice.plot import picture  # matplotlib takes a second to load.

        write_whole(plot, picture(classroom, say, _FORMATS.get(plot.suffix.lower(), "png")))
    click.echo(summary.text(classroom, say))
