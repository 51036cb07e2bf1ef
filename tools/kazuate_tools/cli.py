"""The `kazuate` command, and the one place where a mistake becomes a message."""

import io
import sys
from typing import NoReturn

import click

import kazuate
from kazuate_tools.commands.compare import compare
from kazuate_tools.commands.dice import dice
from kazuate_tools.commands.flash import flash
from kazuate_tools.commands.play import play
from kazuate_tools.commands.records import records
from kazuate_tools.commands.report import report
from kazuate_tools.commands.reverse import reverse
from kazuate_tools.errors import UserError


@click.group(
    commands=[play, flash, dice, records, report, reverse, compare],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(kazuate.__version__)
def command() -> None:
    """Kazuate, the pocket mind reader. Start with `kazuate play`."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        sys.exit(command(prog_name="kazuate", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "kazuate"
        _fail(f"{error.format_message()} See `{path} --help`.", 2)
    except click.Abort:
        sys.exit(130)
    except UserError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename or 'A file'}: {error.strerror}. Check the path and try again.")


def _fail(message: str, status: int = 1) -> NoReturn:
    click.echo("kazuate: " + " ".join(message.split()), err=True)
    sys.exit(status)
