"""Updates a board's files, in an order that is safe to interrupt at any moment."""

from collections.abc import Callable
from itertools import accumulate, count

from kazuate_tools.boards import languages, pins
from kazuate_tools.boards.bundle import MAIN, WIRING
from kazuate_tools.boards.usb.link import Link, digest

# A line for each file as we ship it: its SHA-256, a space, its path. Any other content is an edit.
MANIFEST = "kazuate/installed.txt"


def manifest(files: dict[str, bytes]) -> bytes:
    return "".join(f"{digest(content)} {path}\n" for path, content in files.items()).encode()


def entries(content: bytes) -> list[tuple[str, str]]:
    return [line.partition(" ")[::2] for line in content.decode(errors="replace").splitlines()]


def editable(path: str) -> bool:
    return path == WIRING or path.startswith(languages.ON_BOARD)


def install(
    link: Link,
    files: dict[str, bytes],
    report: Callable[[float], None],
    tell: Callable[[str], None],
    wiring: bytes | None = None,
) -> None:
    """`report` is given the fraction done, and `tell` anything that the user should know.
    `wiring` takes the place of the board's own, and later counts as an edit."""
    old_manifest = link.read(MANIFEST) or b""
    ours = entries(old_manifest)
    # A twin is the same module in the other form. A leftover .py would shadow our .mpy.
    twins = {_twin(path) for path in files if path.startswith("kazuate/") and path.endswith("py")}
    stale = {path for _, path in ours if path.startswith("kazuate/")} | twins
    found = link.digests(sorted(stale | files.keys()))
    wanted = files | ({WIRING: wiring} if wiring else {})
    theirs = {path for path, sha in found.items() if (sha, path) not in ours}
    edits = set(filter(editable, theirs))

    for path in sorted(edits & files.keys()):
        replaced = wiring and path == WIRING
        if not replaced and found[path] != digest(files[path]):
            wanted[path] = _keep_edit(link, path, files[path], tell)
    changed = [path for path in wanted if found.get(path) != digest(wanted[path])]

    new_manifest = manifest(files)
    if old_manifest != new_manifest:
        link.write(MANIFEST, old_manifest + new_manifest)  # An interrupted run has files of both.
    sizes = [len(wanted[path]) for path in changed]
    for path, done in zip(changed, accumulate(sizes), strict=True):
        if path == MAIN and MAIN in theirs:
            tell(f"Its own main.py is now {_back_up(link, MAIN)}.")
        link.write(path, wanted[path])
        report(done / max(sum(sizes), 1))
    for path in sorted(found.keys() - files.keys() - edits):
        link.remove(path)
    if old_manifest not in (b"", new_manifest):
        link.write(MANIFEST, new_manifest)


def _keep_edit(link: Link, path: str, usual: bytes, tell: Callable[[str], None]) -> bytes:
    """What the board should have in place of a file that was edited on it."""
    kind = pins if path == WIRING else languages  # The two modules have these functions in common.
    edited = link.read(path) or b""
    kept: bytes | None = kind.brought_up_to_date(edited, usual)
    if kept is None:
        tell(f"Its {path} was broken, and is now {_back_up(link, path)}.")
        return usual
    tell(f"Kept its edited {path}{'' if kept == edited else ', and added the lines it lacked'}.")
    if fault := kind.fault(kept):
        tell(f"But {fault}")
    return kept


def _twin(path: str) -> str:
    stem, _, suffix = path.rpartition(".")
    return stem + (".py" if suffix == "mpy" else ".mpy")


def _back_up(link: Link, path: str) -> str:
    # A language's backup must not end in .txt, or Settings would offer it.
    stem, suffix = (path.removesuffix(".py"), ".py") if path.endswith(".py") else (path, "")
    names = (f"{stem}-backup-{number}{suffix}" for number in count(1))
    backup = next(name for name in names if not link.digests([name]))
    link.rename(path, backup)
    return backup
