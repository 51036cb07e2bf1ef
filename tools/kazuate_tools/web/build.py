"""Makes the site: one folder that opens from a USB stick, or from any web server."""

import io
import json
import shutil
import subprocess
import zipfile
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from kazuate_tools import bundle
from kazuate_tools.errors import UserError
from kazuate_tools.web import npm

_TOOLS = Path(__file__).parents[1]
# The modules of the command that the site runs too. They keep to what MicroPython has.
_SHARED = ("files/memory.py", "files/whole_files.py")
_OURS = ("data.js", "firmware.json")  # Either shows that a folder holds a site of Kazuate's.


def build(folder: Path, given: dict[str, bytes]) -> None:
    """`given` holds games and phrases, by their names on a kit."""
    if (folder / "index.html").exists() and not any((folder / name).exists() for name in _OURS):
        raise UserError(f"{folder} holds another site's index.html. Choose another folder.")
    packages = npm.packages()
    folder.mkdir(parents=True, exist_ok=True)
    data = {
        "runtime": b64encode(_runtime(packages)).decode(),
        "given": {name: content.decode() for name, content in given.items()},
    }
    (folder / "data.js").write_text(f"var KAZUATE = {json.dumps(data)};\n")
    _bundle(packages, folder)
    shutil.copytree(npm.SITE / "public", folder, dirs_exist_ok=True, copy_function=shutil.copyfile)


def _runtime(packages: Path) -> bytes:
    """A zip of MicroPython, and of the files that it sees."""
    files = {
        path: content
        for path, content in bundle.sources().items()
        if path != bundle.MAIN and "/board/" not in path
    }
    files |= {path.name: path.read_bytes() for path in sorted(_TOOLS.glob("web/python/[!_]*.py"))}
    files |= {f"kazuate_tools/{path}": (_TOOLS / path).read_bytes() for path in _SHARED}
    files["micropython.wasm"] = (packages / npm.MICROPYTHON / "micropython.wasm").read_bytes()
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, each in files.items():
            archive.writestr(zipfile.ZipInfo(path), each, zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()


def _bundle(packages: Path, folder: Path) -> None:
    # Node looks for packages in the folders above a script, so the scripts are copied to them.
    with TemporaryDirectory(dir=packages.parent) as scratch:
        skip = shutil.ignore_patterns("node_modules")
        shutil.copytree(npm.SITE, scratch, ignore=skip, dirs_exist_ok=True)
        subprocess.run(
            [npm.program("node"), "bundle.js", folder.resolve()], cwd=scratch, check=True
        )
