"""Files that the release d09f9b9 wrote, programs written against it, and what it printed."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from support.command import output
from support.reworded import reworded

RELEASE = Path(__file__).with_name("d09f9b9")


def printed(name):
    return reworded((RELEASE / "transcripts" / f"{name}.txt").read_bytes().decode())


def saved(folder):
    texts = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("kazuate-*")}
    return {name: json.loads(text.partition("\n")[2]) for name, text in texts.items()}


def play(keys, *options):
    return output("play", "--seed", 1, *options, stdin=keys, cwd=RELEASE)


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(RELEASE / "data", tmp_path / "data")


def test_a_program_on_the_rules_prints_the_same():
    program = [sys.executable, RELEASE / "programs/cards.py"]
    assert subprocess.check_output(program, text=True) == printed("cards")


@pytest.mark.parametrize(("name", "keys"), [("quiz", "yynynyybyyy"), ("catch", "yynyyy")])
def test_a_childs_game_prints_the_same(name, keys):
    assert play(keys, "--add", f"games/{name}.py") == printed(name)


@pytest.mark.parametrize("name", ["shapes", "pictures"])
def test_a_childs_game_draws_the_same(name, tmp_path):
    shot = tmp_path / "shot.png"
    assert play("y", "--add", f"games/{name}.py", "--screenshot", shot) == printed(name)
    with Image.open(shot) as new, Image.open(RELEASE / f"transcripts/{name}.png") as old:
        assert new.convert("RGB").tobytes() == old.convert("RGB").tobytes()


@pytest.mark.parametrize(
    ("name", "keys", "options"),
    [
        ("mind", "yy", ""),
        ("turn", "", "--lang en --game turn"),
        ("backwards", "yyy", "--lang en --game backwards"),
        ("results", "ynnnn" + "y" * 11, "--lang en --game dice"),
        ("trial", "ynnnnynyyyy", "--lang en --game dice"),
        ("diary", "yyy", "--lang en --add games/diary.py"),
    ],
)
def test_a_data_folder_shows_the_same(data, name, keys, options):
    assert play(keys, "--data", data, *options.split()) == printed(f"data-{name}")


def test_saves_keep_all_of_a_data_folder(data):
    play("yyy" + "y" * 8, "--data", data, "--game", "dice")  # One more trial of the last series.
    play("yyyy", "--data", data, "--add", "games/diary.py", "--lang", "en")
    assert saved(data) == saved(RELEASE / "data-played-on")


@pytest.mark.parametrize("folder", ["class", "data"])
def test_a_report_is_the_same(folder):
    assert output("report", folder, cwd=RELEASE) == printed(f"report-{folder}")
