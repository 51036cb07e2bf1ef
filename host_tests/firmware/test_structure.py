import ast
import subprocess
import sys

import pytest

from support.command import ROOT

PACKAGE = ROOT / "firmware" / "kazuate"
MAY_IMPORT = {
    "rules": {"rules", "array"},
    "ui": {"ui", "rules", "ticks", "framebuf", "os", "array"},
    "games": {"games", "ui", "rules", "kit", "records", "wiring", "crash_log", "game"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def layers(path):
    names = {name.removeprefix("kazuate.").split(".")[0] for name in imports(path)}
    return names - {"typing", "collections"}  # For annotations. MicroPython's tests hold that.


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    used = set().union(*map(layers, (PACKAGE / layer).rglob("*.py")))
    assert used
    assert used <= MAY_IMPORT[layer]


def test_only_the_board_touches_hardware():
    touching = [
        path for path in PACKAGE.rglob("*.py") if layers(path) & {"machine", "time", "board"}
    ]
    assert {path.parent.name for path in touching} == {"board"}


def test_games_draw_no_pixels():
    used = [name for path in (PACKAGE / "games").rglob("*.py") for name in imports(path)]
    assert not [name for name in used if "canvas" in name or "framebuf" in name]


def test_the_oldest_supported_micropython_can_compile_it(tmp_path):
    compiler = [sys.executable, "-m", "mpy_cross", "--compat", "1.22", "-o", tmp_path / "out"]
    for path in (ROOT / "firmware").rglob("*.py"):
        done = subprocess.run([*compiler, path], capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
