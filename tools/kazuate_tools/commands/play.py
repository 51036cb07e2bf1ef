"""kazuate play"""

import random
import sys
from pathlib import Path

import click

from kazuate.kit import Kit
from kazuate_tools import screenshot as screenshots
from kazuate_tools.simulator import Simulator
from kazuate_tools.terminal import Terminal

GAMES = ("mind",)


@click.command()
@click.option(
    "--game",
    type=click.Choice(GAMES, case_sensitive=False),
    default="mind",
    help="The game to open.",
)
@click.option("--seed", type=int, help="The same seed deals the same cards.")
@click.option(
    "--screenshot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save the last screen as a PNG.",
)
@click.option("--text", is_flag=True, help="Use text mode in a terminal too, for a screen reader.")
def play(game: str, seed: int | None, screenshot: Path | None, text: bool) -> None:
    """Play on this computer. The keys are n (left), y (right), b (back) and m (menu)."""
    if screenshot and not screenshot.parent.is_dir():
        raise click.BadParameter(
            f"there is no folder {screenshot.parent}.", param_hint="--screenshot"
        )
    simulator = Simulator(Kit(random.Random(seed).randrange), game)
    if sys.stdin.isatty() and sys.stdout.isatty() and not text:
        Terminal(simulator).run()
    else:
        _play_text(simulator)
    if screenshot:
        screenshots.picture(simulator.panel.frame()).save(screenshot, "PNG")


def _play_text(simulator: Simulator) -> None:
    simulator.type(" ")  # Any key starts text mode.
    click.echo(simulator.read(), nl=False)
    while key := sys.stdin.buffer.read(1):
        simulator.type(chr(key[0]))
        click.echo(simulator.read(), nl=False)
