import shutil

from support.command import ROOT


def test_a_short_run(micropython, tmp_path):
    shutil.copy(ROOT / "host_tests/support/monkey.py", tmp_path)
    (screens,) = micropython("""
        from monkey import Monkey
        monkey = Monkey(3, "/flash")
        monkey.run(3000)
        print(len(monkey.seen))
    """)
    assert int(screens) >= 6
