"""The help that stands beside the editor, made from the manual's own pages and examples.

site/src/make/manual.ts describes what is written.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from kazuate.system.own_game import MOST_BYTES
from kazuate_tools import examples
from kazuate_tools.resources import DOCS

Block = dict[str, str]

_PAGES = {"en": ("tutorial.md", "api.md"), "ja": ("tutorial-ja.md", "api-ja.md")}
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_BREAK_IN_JAPANESE = re.compile(r"(?<=[^\x00-\x7f])\n")  # A browser would show it as a space.


def write(folder: Path) -> None:
    manual = {"mostBytes": MOST_BYTES} | {language: _help(language) for language in _PAGES}
    (folder / "manual.js").write_text(f"var MANUAL = {json.dumps(manual)};\n", encoding="utf-8")


def _help(language: str) -> dict[str, list[Block]]:
    tutorial, api = (_sections(name) for name in _PAGES[language])
    [calls] = [section for section in api if _words(section[0]) == "kazuate.game"]
    [listing] = [section for section in tutorial if _lists_examples(section)]
    steps = [section for section in tutorial if section is not listing and not _has_shell(section)]
    return {
        "tutorial": [_block(node) for section in steps for node in section],
        "reference": list(_reference(calls[1:])),
        "examples": [
            {"name": name, "html": _html(cell), "source": examples.source(name, language)}
            for name, cell in _rows(listing)
        ],
    }


def _sections(page: str) -> list[list[Node]]:
    """Each starts with its heading. Paragraphs that lead to other pages are left out."""
    sections: list[list[Node]] = []
    for node in Node(_MARKDOWN.parse((DOCS / page).read_text(encoding="utf-8"))).children:
        if node.type == "heading":
            sections.append([])
        if not (node.type == "paragraph" and any(each.type == "link" for each in node.walk())):
            sections[-1].append(node)
    return sections


def _lists_examples(section: list[Node]) -> bool:
    return {name for name, _ in _rows(section)} == set(examples.EXAMPLES)


def _has_shell(section: list[Node]) -> bool:
    return any(node.type == "fence" and node.info == "sh" for node in section)


def _reference(nodes: list[Node]) -> Iterator[Block]:
    for node in nodes:
        if node.type == "table":
            yield from ({"call": call, "html": _html(cell)} for call, cell in _rows([node]))
        else:
            yield _block(node)


def _rows(nodes: list[Node]) -> list[tuple[str, Node]]:
    """Of the tables among these: the words of each row's first cell, and what its second holds."""
    rows = [row for node in nodes if node.type == "table" for row in node.children[1].children]
    return [(_words(row.children[0]), row.children[1].children[0]) for row in rows]


def _block(node: Node) -> Block:
    if node.type == "fence":
        return {"source": node.content}
    return {"heading": _words(node)} if node.type == "heading" else {"html": _html(node)}


def _words(node: Node) -> str:
    return "".join(each.content for each in node.walk() if each.type in ("text", "code_inline"))


def _html(node: Node) -> str:
    html = _MARKDOWN.renderer.render(node.to_tokens(), _MARKDOWN.options, {})
    return _BREAK_IN_JAPANESE.sub("", html)
