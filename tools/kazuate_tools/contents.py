"""What a kit is to be given, whether by cable or as an image."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Protocol

import click

from kazuate.games.backwards import phrases as teachers_phrases
from kazuate.storage.fields import DISPLAY, LANGUAGE, SETTINGS
from kazuate_tools import bundle, own_games, saved
from kazuate_tools.files.memory import Memory
from kazuate_tools.image import filesystem, runtime
from kazuate_tools.usb.install import MANIFEST, manifest
from kazuate_tools.usb.link import digest


class Target(Protocol):
    """A board at the end of a cable, or the files of an image."""

    def read(self, name: str) -> bytes | None: ...
    def write(self, name: str, content: bytes) -> None: ...
    def rename(self, old: str, new: str) -> None: ...


@dataclass
class Contents:
    source: bool = False
    lang: str | None = None
    display: str | None = None
    phrases: bytes | None = None
    games: dict[str, bytes] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for path, source in self.games.items():
            for warning in own_games.check(path, source):
                click.echo(f"Warning: {warning}", err=True)

    @cached_property
    def firmware(self) -> dict[str, bytes]:
        return bundle.build(self.source)

    def personalise(self, target: Target) -> list[str]:
        """Everything but the firmware. What was not asked for stays as it is. Returns anything
        that the user should be told."""
        notes = []
        if self.phrases:
            target.write(teachers_phrases.FILE, self.phrases)
        for path, source in self.games.items():
            if backup := _add_game(target, path, source):
                notes.append(f"Its {path} had been edited, and is now {backup}.")
        if self.lang or self.display:
            notes += self._change_settings(target)
        return notes

    def image(self, board: str, stock: Path | None) -> bytes:
        uf2, place = runtime.load(board, stock)
        files = Memory(self.firmware | {MANIFEST: manifest(self.firmware)})
        self.personalise(files)
        for offset, sector in filesystem.sectors(files.contents, len(place)).items():
            uf2.write(place.start + offset, sector)
        return bytes(uf2)

    def _change_settings(self, target: Target) -> list[str]:
        settings = saved.Copy(SETTINGS, target.read(SETTINGS))
        for setting, value in ((LANGUAGE, self.lang), (DISPLAY, self.display)):
            if value:
                settings.store.save(setting, value)
        content, notes = settings.content(), []
        if settings.damaged:
            backup = _back_up(target, SETTINGS, "damaged")
            notes.append(f"Its settings were damaged, and are now {backup}.")
        if content:
            target.write(SETTINGS, content)
        return notes


def _add_game(target: Target, path: str, source: bytes) -> str | None:
    """The checksum beside a game shows whether it was edited on the board, and so must be kept.
    Returns the name that it is kept under."""
    there, backup = target.read(path), None
    if there not in (None, source) and digest(there or b"").encode() != target.read(path + ".sha"):
        backup = _back_up(target, path, "backup")
    target.write(path, source)
    target.write(path + ".sha", digest(source).encode())
    return backup


def _back_up(target: Target, path: str, ending: str) -> str:
    names = (f"{path}.{ending}-{number}" for number in count(1))
    backup = next(name for name in names if target.read(name) is None)
    target.rename(path, backup)
    return backup
