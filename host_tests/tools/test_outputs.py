"""Files that commands write: none replaces an input, and Excel can open each CSV."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support.command import KAZUATE, ROOT

DICE = ["dice", "--chips", "3,6,8,11,14,16,14,11,8,6,3"]


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "host_tests/released/5c4ce8f", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    Path("ours.txt").write_text("7 8 9")
    Path("credits.txt").write_text("Thank you")
    os.link("ours.txt", "linked.txt")


@pytest.mark.parametrize(
    "command",
    [
        "report class --plot class/kit-e661.csv",
        "report class/kit-e661.csv --plot data/../class/kit-e661.csv",
        "report data --plot data/kazuate-records.txt",
        "play --data data --screenshot data/kazuate-records.txt",
        " ".join(DICE) + " --sums ours.txt -o ours.txt",
        "play --add games/cave.py --screenshot games/cave.py",
        "image --board pico --add games/cave.py -o games/cave.py",
        "image --board pico --phrases ours.txt -o linked.txt",
        "web -o . --phrases credits.txt",
        "reverse -o linked.txt --file ours.txt",
    ],
)
def test_an_output_never_replaces_an_input(desk, command):
    before = everything()
    done = desk.run(*command.split())
    assert done.status == 1 and "would replace a file that this command reads" in done.err
    assert everything() == before


def test_nor_standard_input():
    with open("ours.txt") as text:
        done = subprocess.run([*KAZUATE, "reverse", "-o", "ours.txt"], stdin=text)
    assert (done.returncode, Path("ours.txt").read_text()) == (1, "7 8 9")


def test_an_earlier_output_is_replaced_and_nothing_beside_it(desk):
    Path("ours.txt.new").write_text("abc")
    assert desk.run("reverse", "--file", "ours.txt.new", "-o", "ours.txt").status == 0
    assert Path("ours.txt").read_text().startswith("position,")
    assert Path("ours.txt.new").read_text() == "abc"


@pytest.mark.parametrize(
    ("command", "start"),
    [([*DICE, "--rolls", 5, "--seed", 1], b"rolls,"), (["reverse", "かず"], b"\xef\xbb\xbf")],
)
@pytest.mark.parametrize("flag", [[], ["--csv"]])
def test_a_csv_goes_to_a_file_as_it_would_be_printed(desk, command, start, flag):
    assert desk.run(*command, *flag, "-o", "x.csv").out == ""
    assert Path("x.csv").read_bytes() == desk.run(*command, "--csv").out.encode()
    assert Path("x.csv").read_bytes().startswith(start)
