"""Looking at a game's source, without running it. MicroPython has no tokenizer to borrow."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import BinaryIO

_BYTE_ORDER_MARK = "\ufeff"
_PIECE_BYTES = 1024

# `code` is the line without its comment, and with its strings emptied. `starts` is False if the
# line continues a statement, inside brackets or a long string.
Line = namedtuple("Line", ("number", "code", "starts"))


class File:
    """A game's lines, read afresh for each loop over them. A long game would not fit in a Pico W's
    heap as one string, or as a list of lines."""

    def __init__(self, file: "BinaryIO") -> None:
        self._file = file

    def __iter__(self) -> "Iterator[Line]":
        return _scan(text for piece in self.pieces() for text in _split(piece))

    def pieces(self) -> "Iterator[str]":
        """The text, a few whole lines at a time."""
        self._file.seek(0)
        while start := self._file.read(_PIECE_BYTES):
            yield (start + self._file.readline()).decode().replace(_BYTE_ORDER_MARK, "")


def lines(source: str) -> list[Line]:
    return list(_scan(source.split("\n")))


def words(code: str) -> list[str]:
    return "".join(char if _in_a_name(char) else " " for char in code).split()


def discarding(source: "Iterable[Line]", calls: "list[str]") -> tuple[int, str] | None:
    """The first line that makes one of these calls as a statement, throwing its result away."""
    for line in source:
        for call in calls:
            code = line.code.strip()
            if line.starts and (code.startswith(call + "(") or f": {call}(" in code[:-1]):
                if "lambda" not in code and "{" not in code.split(call + "(")[0]:
                    return line.number, call
    return None


def not_yielding(source: "Iterable[Line]", call: str) -> list[int]:
    """The lines that make this call with no yield just before it."""
    found = []
    for line in source:
        names = words(line.code)
        for before, name in zip([""] + names, names):
            if name == call and call + "(" in line.code and before not in ("yield", "from", "def"):
                found.append(line.number)
    return found


def mixed_indent(source: "Iterable[Line]") -> int:
    """The first line whose meaning hangs on how wide a tab is, or 0. CPython refuses such a line,
    and MicroPython guesses."""
    blocks = [(0, 0)]  # Each open block's indent, with tabs of 8 and with tabs of 1.
    for line in source:
        if not (line.starts and line.code.strip()):
            continue
        narrow, wide = len(line.code) - len(line.code.lstrip(" \t")), 0
        for char in line.code[:narrow]:
            wide = wide // 8 * 8 + 8 if char == "\t" else wide + 1
        while wide < blocks[-1][0]:
            blocks.pop()
        deeper = wide > blocks[-1][0]
        agrees = narrow > blocks[-1][1] if deeper else narrow == blocks[-1][1]
        if not agrees:
            return int(line.number)
        if deeper:
            blocks.append((wide, narrow))
    return 0


def _split(piece: str) -> list[str]:
    texts = piece.split("\n")
    return texts if texts[-1] else texts[:-1]


def _scan(texts: "Iterable[str]") -> "Iterator[Line]":
    quote, depth, continued = "", 0, False
    for number, text in enumerate(texts, 1):
        starts = not (quote or depth or continued)
        code, quote = _without_strings(text.rstrip("\r"), quote)
        depth = max(0, depth + sum(map(code.count, "([{")) - sum(map(code.count, ")]}")))
        continued = code.endswith("\\")
        yield Line(number, code, starts)


def _in_a_name(char: str) -> bool:
    return char.isalpha() or char.isdigit() or char == "_" or char > "~"


def _without_strings(text: str, quote: str) -> tuple[str, str]:
    """Drop a line's comment and empty its strings. `quote` is the quote that is still open at the
    start of the line, and the one open at its end is returned with the code."""
    code, index = "", 0
    while index < len(text):
        if quote:
            end, escape = text.find(quote, index), text.find("\\", index)
            if escape >= 0 and (escape < end or end < 0):
                index = escape + 2
            elif end < 0:
                break
            else:
                code, index, quote = code + '"', end + len(quote), ""
            continue
        places = [text.find(mark, index) for mark in "#'\""]
        start = min([place for place in places if place >= 0] + [len(text)])
        code += text[index:start]
        if text[start : start + 1] in ("#", ""):
            break
        quote = text[start] * (3 if text[start : start + 3] == text[start] * 3 else 1)
        code, index = code + '"', start + len(quote)
    return code, quote if len(quote) == 3 or text.endswith("\\") else ""
