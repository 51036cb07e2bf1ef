import pytest

from support.monkey import Monkey
from support.proofreader import proofread


@pytest.mark.parametrize("seed", [1, 2])
def test_a_short_run_with_every_screen_proofread(seed, monkeypatch, tmp_path):
    proofread(monkeypatch)
    monkey = Monkey(seed, tmp_path / "flash")
    monkey.run(6000)
    warm = monkey.memory()
    monkey.run(6000)
    assert monkey.memory() < warm + 500
    assert len(monkey.seen) >= 12
    assert min(monkey.double_taps, monkey.pauses, monkey.auditor.checks) > 10
