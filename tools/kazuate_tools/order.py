"""What a kit is to be given, whether by cable or as an image."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING

from kazuate.kit import PHRASES, Kit
from kazuate_tools import bundle, own_games
from kazuate_tools.errors import UserError
from kazuate_tools.fakes.memory import Memory
from kazuate_tools.image import filesystem, runtime
from kazuate_tools.usb.install import MANIFEST, manifest
from kazuate_tools.usb.link import digest

if TYPE_CHECKING:
    from kazuate.store import Files


@dataclass
class Order:
    source: bool = False
    lang: str | None = None
    display: str | None = None
    phrases: bytes | None = None
    games: dict[str, bytes] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for path, source in self.games.items():
            own_games.check_syntax(path, source)

    @cached_property
    def firmware(self) -> dict[str, bytes]:
        return bundle.build(self.source)

    def personalise(self, files: "Files") -> None:
        """Everything but the firmware. What was not asked for stays as it is."""
        if self.phrases:
            files.write(PHRASES, self.phrases)
        for path, source in self.games.items():
            _add_game(files, path, source)
        wanted = {"language": self.lang, "display": self.display}
        if changes := {name: value for name, value in wanted.items() if value}:
            settings = Kit(randrange, files).settings
            if not settings.set(**changes):
                raise unsaved("settings", settings.trouble)

    def image(self, board: str, stock: Path | None) -> bytes:
        uf2, place = runtime.load(board, stock)
        files = Memory(self.firmware | {MANIFEST: manifest(self.firmware)})
        self.personalise(files)
        for offset, sector in filesystem.sectors(files.contents, len(place)).items():
            uf2.write(place.start + offset, sector)
        return bytes(uf2)


def _add_game(files: "Files", path: str, source: bytes) -> None:
    """The checksum beside a game shows whether it was edited on the board, and so must be kept."""
    there = files.read(path)
    if (
        there is not None
        and there != source
        and digest(there).encode() != files.read(path + ".sha")
    ):
        backups = (f"{path}.backup-{number}" for number in count(1))
        files.rename(path, next(name for name in backups if files.read(name) is None))
    files.write(path, source)
    files.write(path + ".sha", digest(source).encode())


def unsaved(what: str, trouble: str) -> UserError:
    if trouble == "newer":
        return UserError(
            f"Its {what} are from a newer Kazuate, and were left alone. Update this one."
        )
    return UserError(f"Its {what} could not be saved. Replug it and run this again.")
