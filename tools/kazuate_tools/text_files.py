"""Reading what users have saved or typed."""

from pathlib import Path
from typing import BinaryIO

from kazuate_tools.errors import UserError


def read_stream(stream: BinaryIO, name: str, most_bytes: int) -> str:
    content = stream.read(most_bytes + 1)
    if len(content) > most_bytes:
        raise UserError(f"{name} is over the limit of {most_bytes:,} bytes. Use a shorter one.")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:  # As in UTF-16 with no byte order mark.
        raise UserError(f"{name} is not UTF-8 text. Save it again with the encoding UTF-8.")
    return text


def read_text(path: Path, most_bytes: int) -> str:
    with path.open("rb") as stream:
        return read_stream(stream, str(path), most_bytes)


def for_spreadsheet(csv: str) -> str:
    """Excel needs a byte order mark to read anything but ASCII as UTF-8."""
    return csv if csv.isascii() else "\ufeff" + csv


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file all at once, so that a failure leaves the old one."""
    scratch = path.with_name(path.name + ".new")
    try:
        scratch.write_bytes(content)
        scratch.replace(path)
    except OSError as error:
        raise UserError(
            f"Cannot write {path}: {error.strerror}. "
            "Check its folder, and that no program has it open."
        ) from None
    finally:
        scratch.unlink(missing_ok=True)
