from emulator.chip import stock_uf2
from kazuate_tools.image import runtime


def test_the_stock_uf2_is_the_named_one_or_else_the_cached_one(monkeypatch, tmp_path):
    cached, mistyped = tmp_path / "cached.uf2", tmp_path / "mistyped.uf2"
    monkeypatch.setattr(runtime, "cached", lambda board: cached)
    monkeypatch.setenv("PICO_UF2", "")
    assert stock_uf2() is None
    cached.touch()
    assert stock_uf2() == cached
    monkeypatch.setenv("PICO_UF2", str(mistyped))
    assert stock_uf2() == mistyped
