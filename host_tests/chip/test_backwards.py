import re

import pytest

from emulator.typist import Typist
from support import bench

pytestmark = pytest.mark.lengthy


def test_a_level_is_passed_and_saved(stock):
    child = Typist(bench.kit(stock, panel=None))
    child.choose("m", "Backwards")
    child.type("yyyy")
    while "You passed" not in child.text:
        child.type("y")
        while not is_right(child.text):
            child.type("n")
        child.type("y")
        assert "Right!" in child.text
        child.type("y")
    assert b'"levels_passed": 1' in child.chip.files()["kazuate-records.txt"]


def is_right(text):
    before, after = re.search(r"(\S+)  ->  (\S+)", text).groups()
    return (after == before[::-1]) != ("No reversal" in text)
