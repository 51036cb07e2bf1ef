import os
import shutil

import pytest
from hypothesis import settings

import kazuate_tools  # noqa: F401 - it installs the fake hardware
from kazuate.ui import words

pytest.register_assert_rewrite("support")
settings.register_profile("kazuate", deadline=None)
settings.register_profile("long", deadline=None, max_examples=3000)
settings.load_profile("kazuate")


@pytest.fixture(autouse=True)
def start_in_english():
    """The language is global, and no test may inherit it from another."""
    words.use("en")


def require(program):
    """A missing program skips a test on a developer's machine, and fails it in CI."""
    path = shutil.which(program)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return path


@pytest.fixture(scope="session")
def node():
    require("npm")
    return require("node")


@pytest.fixture(scope="session")
def stock():
    from emulator.chip import stock_uf2

    return stock_uf2() or pytest.skip("no stock MicroPython UF2: set PICO_UF2 (docs/testing.md)")


def pytest_addoption(parser):
    parser.addoption("--update", action="store_true", help="rewrite the gallery and package.json")


@pytest.fixture
def browser():
    from playwright.sync_api import sync_playwright

    program = require(os.environ.get("CHROMIUM") or "chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
