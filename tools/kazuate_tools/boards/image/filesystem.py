"""A littlefs filesystem as MicroPython makes it on a Pico."""

import posixpath
from typing import Any

from littlefs import LittleFS, LittleFSError, UserContext

from kazuate_tools.boards.image.uf2 import PAGE, SECTOR
from kazuate_tools.portable.errors import UserError

_DISK_VERSION = 0x20000  # 2.0 mounts on every release.


def mount(context: UserContext, **options: Any) -> LittleFS:
    """Formats it first if need be."""
    on_a_pico: dict[str, Any] = {"read_size": 32, "prog_size": PAGE, "cache_size": 4 * PAGE}
    blocks = len(context.buffer) // SECTOR
    return LittleFS(context, block_size=SECTOR, block_count=blocks, **on_a_pico | options)


class _Watched(UserContext):
    """Notes each block that littlefs so much as reads: old data in one could be taken for ours."""

    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.touched: set[int] = set()

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        self.touched.add(block)
        return super().read(cfg, block, off, size)

    def erase(self, cfg: Any, block: int) -> int:
        if block == cfg.block_count - 1:  # An RP2350 file's first block may land here.
            return LittleFSError.Error.LFS_ERR_CORRUPT
        self.touched.add(block)
        return super().erase(cfg, block)


def sectors(files: dict[str, bytes], size: int) -> dict[int, bytes]:
    """The sectors that matter, by offset. littlefs erases any other before it uses it."""
    flash = _Watched(size)
    try:
        # A board reads a whole directory for each name that it looks up there. Writing a sector at
        # a time leaves no history in one, and no small file's contents are put in it either.
        filesystem = mount(
            flash,
            disk_version=_DISK_VERSION,
            prog_size=SECTOR,
            cache_size=SECTOR,
            inline_max=0xFFFFFFFF,  # littlefs's "none"
        )
        for path, content in files.items():
            filesystem.makedirs(posixpath.dirname(path) or "/", exist_ok=True)
            with filesystem.open(path, "wb") as file:
                file.write(content)
        # This takes out the padding of those sectors.
        mount(flash, disk_version=_DISK_VERSION).fs_gc()  # type: ignore[no-untyped-call]
    except LittleFSError:
        raise UserError(
            "The files do not fit this runtime's filesystem. Use a stock one."
        ) from None
    contents(mount(flash))  # So that both blocks of every directory have been read.
    offsets = [block * SECTOR for block in sorted(flash.touched)]
    return {offset: bytes(flash.buffer[offset : offset + SECTOR]) for offset in offsets}


def contents(filesystem: LittleFS) -> dict[str, bytes]:
    found = {}
    for folder, _, names in filesystem.walk("/"):
        for name in names:
            with filesystem.open(f"{folder}/{name}", "rb") as file:
                found[f"{folder}/{name}".lstrip("/")] = file.read()
    return found
