"""Brings each catalogue in tools/locale up to date with the English in the sources.

python tools/dev/messages.py       updates them all, and lists what is left to translate
python tools/dev/messages.py fr    also starts one for French
"""

import ast
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from kazuate_tools import catalogues, examples

ROOT = Path(__file__).parents[2]
_JINJA = "jinja2.ext:babel_extract"
_EXTRACTORS = {
    "tools/site/*.html": _JINJA,
    "tools/kazuate_tools/printing/templates/**/*.html": _JINJA,
    "tools/kazuate_tools/printing/templates/*.svg": _JINJA,
    "tools/kazuate_tools/**/*.py": "python",
}
_CALLS = {"say": None, "N_": None}
_NOTE = "Translators:"  # A comment that starts so goes into the catalogue.
# Babel's reader of JavaScript can mistake a closing tag for a regular expression, and skip calls.
_SCRIPT_CALL = re.compile(
    r"""\bsay\(\s*(?:
        (?P<plain>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*(?:,\s*\{|,?\s*\))
    )""",
    re.VERBOSE,
)
# It has no date, which would change with every update.
_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: Kazuate\n"
"Language: {language}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""


def in_script(source: str) -> Iterator[str]:
    for call in _SCRIPT_CALL.finditer(source):
        yield ast.literal_eval(call["plain"])


def found() -> Iterator[tuple[Path, str, list[str]]]:
    """Each use of a sentence: its file, its English and its notes."""
    for path in ROOT.glob("tools/site/src/**/*.ts*"):
        yield from ((path, english, []) for english in in_script(path.read_text(encoding="utf-8")))
    for pattern, method in _EXTRACTORS.items():
        for path in set(ROOT.glob(pattern)) - set(examples.EXAMPLES.values()):
            calls = extract_from_file(method, path, _CALLS, [_NOTE], {"silent": "false"}, True)
            yield from ((path, str(english), notes) for _, english, notes, _ in calls)
    for name, path in examples.EXAMPLES.items():
        yield from ((path, english, []) for english in examples.sentences(name))


def template() -> Catalog:
    """Places have no line numbers, which would change a catalogue with every edit of the code."""
    catalog = Catalog()
    for path, key, notes in sorted(found()):
        context, _, english = key.rpartition("|")
        place = path.relative_to(ROOT).as_posix()
        message = catalog.add(
            english, "", [(place, 0)], auto_comments=notes, context=context or None
        )
        if catalogues.placeholders(english):
            message.flags.add("python-brace-format")
    return catalog


def faults(path: Path, wanted: Catalog) -> list[str]:
    """The entries that a translator has still to see to."""
    has = {catalogues.key_of(each): each for each in catalogues.read(path) if each.id}
    needs = [catalogues.key_of(each) for each in wanted if each.id]
    return [
        *(f"missing: {key}" for key in needs if key not in has or not has[key].string),
        *(f"stale: {key}" for key in has if key not in needs),
        *(f"fuzzy: {key}" for key in has if has[key].fuzzy),
    ]


def update(path: Path, wanted: Catalog) -> None:
    """New English gets an empty entry, and changed English its old translation, marked fuzzy.

    Entries are sorted and never wrapped, and the header is left alone, so that git can merge two
    people's changes.
    """
    if not path.exists():
        path.write_text(_HEADER.format(language=path.stem), encoding="utf-8")
    catalog = catalogues.read(path)
    catalog.update(wanted)
    entries = io.BytesIO()
    write_po(
        entries,
        catalog,
        width=0,
        omit_header=True,
        sort_output=True,
        ignore_obsolete=True,
        include_lineno=False,
    )
    header = path.read_text(encoding="utf-8-sig").partition("\n\n")[0].strip()
    path.write_bytes(f"{header}\n\n".encode() + entries.getvalue().strip() + b"\n")


def main(new_languages: list[str]) -> None:
    wanted = template()
    for language in sorted({*catalogues.languages(), *new_languages} - {catalogues.ENGLISH}):
        path = catalogues.path_of(language)
        update(path, wanted)
        for fault in faults(path, wanted):
            print(f"{path.name}: {fault}")


if __name__ == "__main__":
    main(sys.argv[1:])
