from emulator.typist import Typist
from support import bench
from support.moves import solve


def test_a_level_is_passed_and_saved(stock):
    child = Typist(bench.kit(stock, panel=None))
    child.menu("Backwards")
    child.press("Start", "OK", "Next")
    for _ in range(4):
        child.press("Next", "Next")
        solve(child)
        assert "Right!" in child.text
    child.press("Next")
    assert b'"levels_passed": 1' in child.chip.files()["kazuate-records.txt"]
