"""Files that the release 5c4ce8f wrote, programs written against it, and what it printed."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import eyes
from support.command import output

RELEASE = Path(__file__).with_name("5c4ce8f")


def printed(name):
    return (RELEASE / "transcripts" / name).read_bytes().decode()


def saved(path):
    return json.loads(path.read_text(encoding="utf-8").partition("\n")[2])


def test_a_program_on_the_rules_prints_the_same():
    program = [sys.executable, RELEASE / "programs/trick.py"]
    assert subprocess.check_output(program, text=True) == printed("trick.txt")


@pytest.mark.parametrize(
    ("name", "keys", "options"),
    [
        ("mind", "yynnyyn", []),
        ("fibber", "yynnyynnyyny", ["--game", "fibber"]),
        ("mind-twice", "yynnyyny" * 2, []),
        ("fibber-twice", "yynnyynnyynyy" * 2, ["--game", "fibber"]),
        ("cave", "ynbynynnnyy", ["--add", "games/cave.py"]),
        ("guess", "yyyynyynnyy", ["--add", "games/guess.py"]),
        ("rooms", "ynynnyynyynyyy", ["--add", "games/rooms.py"]),
    ],
)
def test_a_piped_game_prints_the_same(name, keys, options):
    # The keys are the same, but a line of them no longer says Menu twice.
    twice, once = "Menu   [y] Start   [b] back   [m] Menu", "[m] Menu   [y] Start   [b] back"
    expected = printed(f"{name}.txt").replace(twice, once)
    assert output("play", "--seed", 1, *options, stdin=keys, cwd=RELEASE) == expected


def test_a_seed_deals_the_same_cards_after_a_change_of_game():
    dealt = eyes.text_cards(output("play", "--seed", 1, stdin="yynnyyny" + "mny" + "yn"))
    assert len(dealt) == 8 and dealt == eyes.text_cards(printed("mind-then-fibber.txt"))


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("dice.csv", ["dice", "--chips", "3,6,8,11,14,16,14,11,8,6,3", "--rolls=50", "--seed=1"]),
        ("reverse.csv", ["reverse", "Hi, big world!", "--unit=each-word", "--hold=punctuation"]),
    ],
)
def test_the_old_columns_of_a_csv_come_first(name, arguments):
    rows = output(*arguments, "--csv").splitlines()
    for row, old in zip(rows, printed(name).splitlines(), strict=True):
        assert f"{row},".startswith(f"{old},")


def test_a_class_folder_gives_the_same_figures():
    figures = {line for line in printed("report.txt").splitlines() if line.startswith(" ")}
    assert figures <= set(output("report", RELEASE / "class").splitlines())


def test_a_data_folder_opens_whole_and_a_save_keeps_all_of_it(tmp_path):
    data = shutil.copytree(RELEASE / "data", tmp_path / "data")

    def play(game, keys, *options):
        return output("play", "--data", data, "--game", game, *options, stdin=keys)

    assert "1から 16の" in play("mind", "")
    assert "best 3" in play("turn", "", "--lang", "en")
    assert "2. Each word" in play("backwards", "y")
    play("dice", "yyy" + "y" * 8)  # One more trial of the unfinished series.
    for name in ("kazuate-settings.txt", "kazuate-records.txt"):
        old, new = saved(RELEASE / "data" / name), saved(data / name)
        old.pop("language", None)
        for before, after in zip(old.pop("series", []), new.get("series", []), strict=True):
            assert after[:5] == before[:5] and after[5][: len(before[5])] == before[5]
        assert old.items() <= new.items()
    assert len(new["series"][-1][5]) == 6
