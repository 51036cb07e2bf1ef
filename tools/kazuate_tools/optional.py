"""The packages that pyproject.toml leaves out of an install where they would need a compiler."""

from importlib.util import find_spec

from kazuate_tools.portable.errors import UserError

_NEEDED = {
    "littlefs": "An image needs littlefs-python, which is not installed. It comes with Kazuate on "
    "Python 3.11 to 3.14, so install Kazuate with one of those. "
    "`kazuate flash` works without it on a Pico that has MicroPython.",
    "matplotlib": "--plot needs matplotlib, which is not installed. It comes with Kazuate on "
    "Python 3.11 or later, so install Kazuate with one of those.",
}


def installed(module: str) -> bool:
    return find_spec(module) is not None


def require(module: str) -> None:
    if not installed(module):
        raise UserError(_NEEDED[module])
