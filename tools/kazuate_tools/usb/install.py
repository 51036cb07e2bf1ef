"""Bringing a board's files up to date, so that stopping at any moment does no harm."""

import ast
from collections.abc import Callable
from itertools import accumulate, count

from kazuate_tools.bundle import MAIN, WIRING
from kazuate_tools.usb.link import Link, digest

# A line for each file that we put there: its SHA-256, a space, its path.
MANIFEST = "kazuate/installed.txt"


def manifest(files: dict[str, bytes]) -> bytes:
    return "".join(f"{digest(content)} {path}\n" for path, content in files.items()).encode()


def listed(manifest: bytes) -> list[tuple[str, str]]:
    return [line.partition(" ")[::2] for line in manifest.decode(errors="replace").splitlines()]


def install(link: Link, files: dict[str, bytes], report: Callable[[float], None]) -> list[str]:
    """Returns anything that the user should be told. `report` is given the fraction done."""
    old_manifest = link.read(MANIFEST) or b""
    ours = listed(old_manifest)
    # A twin is the same module in the other form. A leftover .py would shadow our .mpy.
    twins = {_twin(path) for path in files if path.startswith("kazuate/") and path.endswith("py")}
    stale = {path for _, path in ours if path.startswith("kazuate/")} | twins
    found = link.digests(sorted(stale | files.keys()))
    changed = [path for path in files if found.get(path) != digest(files[path])]
    notes = []

    if MAIN in changed and MAIN in found and (found[MAIN], MAIN) not in ours:
        notes.append(f"Its own main.py is now {_back_up(link, MAIN)}.")
    if WIRING in changed and WIRING in found and (found[WIRING], WIRING) not in ours:
        if _settings(link.read(WIRING) or b"") >= _settings(files[WIRING]):
            changed.remove(WIRING)
            notes.append(f"Kept its edited {WIRING}.")
        else:
            notes.append(f"Its {WIRING} was broken, and is now {_back_up(link, WIRING)}.")

    new_manifest = manifest(files)
    if old_manifest != new_manifest:
        link.write(MANIFEST, old_manifest + new_manifest)  # Until the end, either may be there.
    sizes = [len(files[path]) for path in changed]
    for path, done in zip(changed, accumulate(sizes), strict=True):
        link.write(path, files[path])
        report(done / max(sum(sizes), 1))
    for path in sorted(found.keys() - files.keys()):
        link.remove(path)
    if old_manifest not in (b"", new_manifest):
        link.write(MANIFEST, new_manifest)
    return notes


def _twin(path: str) -> str:
    stem, _, suffix = path.rpartition(".")
    return stem + (".py" if suffix == "mpy" else ".mpy")


def _back_up(link: Link, path: str) -> str:
    names = (f"{path.removesuffix('.py')}-backup-{number}.py" for number in count(1))
    backup = next(name for name in names if not link.digests([name]))
    link.rename(path, backup)
    return backup


def _settings(source: bytes) -> set[str]:
    """The names that a wiring file gives plain values, or none if it does not read as one."""
    try:
        return {
            target.id
            for line in ast.parse(source).body
            if isinstance(line, ast.Assign) and isinstance(line.value, ast.Constant)
            for target in line.targets
            if isinstance(target, ast.Name)
        }
    except (SyntaxError, ValueError):
        return set()
