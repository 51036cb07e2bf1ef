"""The mistakes. They are made with CPython's own parser, so they share no code with the advice."""

import ast
import keyword
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

_LEXEME = re.compile(
    r"""(?P<comment>\#.*)|(?P<string>f?(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'))"""
    r"|(?P<word>\w+)|(?P<sign>[][(){}:])"
)
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"


@dataclass(frozen=True)
class Mutant:
    kind: str
    source: str
    lines: tuple[int, ...]  # The changed line, and for a bracket also its partner's.
    was: str = ""  # The word or sign that was changed, or the call that lost an argument.
    now: str = ""


def mutants(source: str) -> list[Mutant]:
    """Each mistake at each place where it can be made. The same source gives the same list."""
    game = _Game(source)
    found = [*game.names(), *game.words_and_signs(), *game.expressions(), *game.indents()]
    return list({mutant.source: mutant for mutant in found}.values())


class _Game:
    def __init__(self, source: str) -> None:
        self.source = source
        self.nodes = list(ast.walk(ast.parse(source)))
        self.luck = random.Random(source)
        self.words = set(re.findall(r"\w+", source))

    def span(self, node: Any) -> tuple[int, int]:
        lines = self.source.splitlines(keepends=True)

        def place(line: int, column: int) -> int:
            return len("".join(lines[: line - 1])) + len(lines[line - 1].encode()[:column].decode())

        return place(node.lineno, node.col_offset), place(node.end_lineno, node.end_col_offset)

    def line(self, place: int) -> int:
        return self.source.count("\n", 0, place) + 1

    def change(
        self, kind: str, start: int, end: int, now: str, was: str = "", *also: int
    ) -> Mutant:
        changed = self.source[:start] + now + self.source[end:]
        lines = tuple(self.line(place) for place in (start, *also))
        return Mutant(kind, changed, lines, was or self.source[start:end].strip(), now)

    def slip(self, word: str) -> str:
        """Swap two letters, drop one, double one, hit the next key, or change the first's case."""
        while True:
            at = self.luck.randrange(len(word))
            head, letter, tail = word[:at], word[at], word[at + 1 :]
            neighbour = _KEYBOARD[_KEYBOARD.find(letter.lower()) - 1].strip()
            slips = [head + letter * 2 + tail, word[0].swapcase() + word[1:]]
            if len(word) > 2:
                slips += [head + tail[:1] + letter + tail[1:], head + tail, head + neighbour + tail]
            typed = self.luck.choice(slips)
            if typed.isidentifier() and typed not in self.words and not keyword.iskeyword(typed):
                return typed

    def lexemes(self) -> Iterator[re.Match[str]]:
        """Those between an f-string's braces too."""
        for match in _LEXEME.finditer(self.source):
            yield match
            if match[0].startswith(('f"', "f'")):
                for field in re.compile(r"\{.*?\}").finditer(self.source, *match.span()):
                    yield from _LEXEME.finditer(self.source, *field.span())

    def names(self) -> Iterator[Mutant]:
        set_at = set()
        for node in self.nodes:
            match node:
                case ast.Name(ctx=ast.Store()) | ast.arg():
                    set_at.add(self.span(node)[0])
                case ast.Attribute(ctx=ast.Store(), attr=name):
                    set_at.add(self.span(node)[1] - len(name))
                case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                    set_at.add(self.source.index(f" {name}", self.span(node)[0]) + 1)
                case ast.Import() | ast.ImportFrom():
                    set_at.update(range(*self.span(node)))
        for match in self.lexemes():
            if match["word"] and match[0].isidentifier():
                kind = "name, where set" if match.start() in set_at else "name, where used"
                kind = "keyword" if keyword.iskeyword(match[0]) else kind
                yield self.change(kind, *match.span(), self.slip(match[0]))

    def words_and_signs(self) -> Iterator[Mutant]:
        opened = []
        for match in self.lexemes():
            start, end = match.span()
            if match[0] in ("yield", "from"):
                yield self.change(match[0], start, end + 1, "")
            if self.source.startswith("yield from ", start):
                yield self.change("yield from", start, start + len("yield from "), "")
            if match[0] == "self":
                after = re.compile(r"\.|, |").match(self.source, end)
                yield self.change("self", start, after.end() if after else end, "")
            if match[0] == ":":
                yield self.change("colon", start, end, "")
            if match["string"]:
                for place in (start + match[0].startswith("f"), end - 1):
                    yield self.change("quote", place, place + 1, "")
            if match[0] in ("(", "[", "{"):
                opened.append(start)
            if match[0] in (")", "]", "}"):
                partner = opened.pop()
                yield self.change("bracket", start, end, "", "", partner)
                yield self.change("bracket", partner, partner + 1, "", "", start)

    def expressions(self) -> Iterator[Mutant]:
        for node in self.nodes:
            match node:
                case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                    spans = [self.span(each) for each in (*node.args, *node.keywords)]
                    for index, (start, end) in enumerate(spans):
                        if index:
                            start = spans[index - 1][1]
                        elif len(spans) > 1:
                            end = spans[1][0]
                        elif node.args and isinstance(node.args[0], ast.GeneratorExp):
                            start, end = start + 1, end - 1
                        yield self.change("argument", start, end, "", name)
                case ast.Subscript(slice=index) if not isinstance(index, ast.Slice):
                    yield self.change("index", *self.span(index), "99")
                case ast.BinOp(op=ast.Div() | ast.FloorDiv() | ast.Mod(), right=divisor):
                    yield self.change("zero", *self.span(divisor), "0")

    def indents(self) -> Iterator[Mutant]:
        step = min(map(len, re.findall(r"(?m)^ +(?=\S)", self.source)))
        starts = {self.span(node)[0] for node in self.nodes if isinstance(node, ast.stmt)}
        for match in re.finditer(r"(?m)^( *)(else:)?", self.source):
            if match.end(1) in starts or match[2]:
                yield self.change("line moved in", match.start(), match.start(), " " * step)
                if match[1]:
                    yield self.change("line moved out", match.start(), match.start() + step, "")
