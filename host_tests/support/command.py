"""Running `kazuate` as a user does."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
KAZUATE = [sys.executable, "-m", "kazuate_tools"]


def kazuate(*arguments, stdin="", **options):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [*KAZUATE, *map(str, arguments)], input=data, capture_output=True, **options
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def output(*arguments, **options):
    done = kazuate(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refusal(*arguments, **options):
    """The one line that a mistake gets."""
    done = kazuate(*arguments, **options)
    assert done.returncode != 0
    assert done.stdout == ""
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr
