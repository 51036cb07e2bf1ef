"""Stock MicroPython: getting it, and making sure that it is the right one."""

import hashlib
import http.client
import re
import ssl
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import truststore

from kazuate_tools.boards.image import binary_info
from kazuate_tools.boards.image.uf2 import Uf2
from kazuate_tools.portable.errors import UserError
from kazuate_tools.portable.installing.board import OLDEST
from kazuate_tools.text_files import write_whole

SITE = "https://micropython.org"
_MOST_BYTES = 16_000_000


@dataclass(frozen=True)
class Board:
    own_name: str  # What its binary info calls it.
    family: int
    drive: str  # The Board-ID of its BOOTSEL drive.
    page: str  # Its name on micropython.org.


BOARDS = {
    "pico": Board("pico", 0xE48BFF56, "RPI-RP2", "RPI_PICO"),
    "pico-w": Board("pico_w", 0xE48BFF56, "RPI-RP2", "RPI_PICO_W"),
    "pico2": Board("pico2", 0xE48BFF59, "RP2350", "RPI_PICO2"),
    "pico2-w": Board("pico2_w", 0xE48BFF59, "RP2350", "RPI_PICO2_W"),
}

# The official files whose checksums we hold: name, version and SHA-256.
OFFICIAL = {
    "pico": (
        "RPI_PICO-20250415-v1.25.0.uf2",
        "v1.25.0",
        "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864",
    )
}


def cached(board: str) -> Path:
    return platformdirs.user_cache_path("kazuate") / OFFICIAL[board][0]


def load(board: str, path: Path | None) -> tuple[Uf2, range]:
    """The runtime, and where its filesystem goes."""
    remedy = f"Get the .uf2 from {SITE}/download/{BOARDS[board].page}/ and give it with --runtime."
    if path is None and board not in OFFICIAL:
        raise UserError(f"Kazuate holds no checksum for a {board} runtime. {remedy}")
    path = path or _download(board, remedy)
    content = _read(path)
    try:
        uf2 = Uf2.parse(content)
        info = binary_info.read(uf2)
        if (info.board, uf2.family) != (BOARDS[board].own_name, BOARDS[board].family):
            raise ValueError(f"it is for {info.board!r} (family {uf2.family:X}), not a {board}")
        if tuple(map(int, re.findall(r"[0-9]+", info.version)[:2])) < OLDEST:
            raise ValueError(f"it is MicroPython {info.version!r}, older than 1.22")
        if (
            board in OFFICIAL
            and info.version == OFFICIAL[board][1]
            and not _official(board, content)
        ):
            raise ValueError("it is damaged: its checksum is not that of the official file")
    except ValueError as error:
        raise UserError(f"Cannot use {path}: {error}. {remedy}") from None
    return uf2, info.filesystem


def board_of(path: Path) -> str:
    """Which of the BOARDS a runtime says that it is for."""
    remedy = "Give a stock MicroPython .uf2 for a Pico with --runtime."
    try:
        own_name = binary_info.read(Uf2.parse(_read(path))).board
    except ValueError as error:
        raise UserError(f"Cannot use {path}: {error}. {remedy}") from None
    for name, board in BOARDS.items():
        if board.own_name == own_name:
            return name
    raise UserError(f"Cannot use {path}: it is for {own_name!r}. {remedy}")


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MOST_BYTES)


def _official(board: str, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == OFFICIAL[board][2]


def _download(board: str, remedy: str) -> Path:
    path = cached(board)
    if path.exists() and _official(board, path.read_bytes()):
        return path
    url = f"{SITE}/resources/firmware/{path.name}"
    # Use the system's certificates, as python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urllib.request.urlopen(url, timeout=30, context=context) as response:
            content = response.read(_MOST_BYTES)
    except (OSError, http.client.HTTPException) as error:
        raise UserError(f"Could not download {url} ({error}). {remedy}") from None
    if not _official(board, content):
        raise UserError(f"The download of {url} has the wrong checksum. {remedy}")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, content)
    return path
