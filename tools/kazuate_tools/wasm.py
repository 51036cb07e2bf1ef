"""The makers' WebAssembly build of MicroPython, fetched with npm and kept in the cache."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from kazuate_tools.errors import UserError

PACKAGE = "@micropython/micropython-webassembly-pyscript"
VERSION = "1.25.0"
FILES = ("micropython.mjs", "micropython.wasm")


def runtime() -> Path:
    """The folder that holds FILES."""
    folder = platformdirs.user_cache_path("kazuate", ensure_exists=True) / f"wasm-{VERSION}"
    if all((folder / name).exists() for name in FILES):
        return folder
    npm = shutil.which("npm")
    if npm is None:
        raise UserError("npm is needed to fetch MicroPython for the browser. Install Node.js.")
    with TemporaryDirectory(dir=folder.parent) as scratch:
        fetch = [
            npm,
            "install",
            "--prefix",
            scratch,
            "--ignore-scripts",
            "--no-audit",
            f"{PACKAGE}@{VERSION}",
        ]
        if subprocess.run(fetch, capture_output=True).returncode:
            raise UserError(f"npm could not fetch {PACKAGE}@{VERSION}. Check the network.")
        folder.mkdir(exist_ok=True)
        for name in FILES:
            Path(scratch, "node_modules", PACKAGE, name).replace(folder / name)
    return folder
