"""The table of pages, and how a template becomes one."""

from functools import cache, partial
from typing import Literal, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from kazuate.ui import words
from kazuate_tools import catalogues, examples
from kazuate_tools.boards.builds import USUAL
from kazuate_tools.portable.translator import N_
from kazuate_tools.printing.facts import facts
from kazuate_tools.printing.wires import wires

Group = Literal["build", "lesson", "worksheet", "answers"]


class Page(NamedTuple):
    name: str
    group: Group
    english: str

    def title(self, language: str) -> str:
        return catalogues.translator(language)(self.english)

    def file_name(self, language: str) -> str:
        return f"{self.name}-{language}.html"


PAGES = (
    Page("parts", "build", N_("Parts list")),
    Page("build", "build", N_("Build your mind reader")),
    Page("cover", "build", N_("Fold-up cover")),
    Page("family", "build", N_("For the family")),
    Page("cards", "build", N_("Paper cards")),
    Page("teacher", "lesson", N_("The course at a glance")),
    Page("lesson-mind", "lesson", N_("Lesson 1: Build it and be amazed")),
    Page("lesson-binary", "lesson", N_("Lesson 2: Binary and lies")),
    Page("lesson-dice", "lesson", N_("Lesson 3: Dice, luck and skill")),
    Page("lesson-backwards", "lesson", N_("Lesson 4: Reading orders")),
    Page("lesson-game", "lesson", N_("Lesson 5: Make a game")),
    Page("worksheet-mind", "worksheet", N_("Mind reader")),
    Page("worksheet-binary", "worksheet", N_("Binary and lies")),
    Page("worksheet-dice", "worksheet", N_("Dice lab")),
    Page("worksheet-backwards", "worksheet", N_("Backwards")),
    Page("worksheet-game", "worksheet", N_("Make a game")),
    Page("answers-mind", "answers", N_("Answers: Mind reader")),
    Page("answers-binary", "answers", N_("Answers: Binary and lies")),
    Page("answers-dice", "answers", N_("Answers: Dice lab")),
    Page("answers-backwards", "answers", N_("Answers: Backwards")),
    Page("answers-game", "answers", N_("Answers: Make a game")),
    Page("keys", "answers", N_("Keys to the paper cards")),
)
INDEX = Page("index", "lesson", N_("Teach with Kazuate"))
KITS = 30


def documents(language: str, seed: int = 1, build: str = USUAL, kits: int = KITS) -> dict[str, str]:
    """Every page and the index, by file name. They link to each other, so keep them together."""
    return {
        page.file_name(language): render(
            _templates(page, language),
            language,
            seed,
            build,
            kits=kits,
            page=page,
            answers=page.group == "answers",
        )
        for page in (INDEX, *PAGES)
    }


def render(
    names: list[str], language: str, seed: int = 1, build: str = USUAL, **values: object
) -> str:
    """Render the first of these templates that exists."""
    template = _environment(language, seed).select_template(names)
    return template.render(values | wires(build))


def _templates(page: Page, language: str) -> list[str]:
    kind, _, topic = page.name.partition("-")
    if kind == "lesson":
        return [f"lessons/{each}/{topic}.html" for each in (language, catalogues.ENGLISH)]
    # Answers are the worksheet filled in, so the two cannot drift apart.
    return [f"worksheet-{topic}.html" if kind == "answers" else f"{page.name}.html"]


@cache
def _environment(language: str, seed: int) -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(
        facts(seed),
        language=language,
        say=catalogues.translator(language),
        quoted=examples.quoted,
        label=partial(_label, language),
        pages={page.name: page for page in (INDEX, *PAGES)},
    )
    return environment


def _label(language: str, english: str, *values: object) -> Markup:
    """Words on the kit's screen, in the kit's own translation."""
    before = words.language()
    words.use(language)
    text = words.t(english, *values)
    words.use(before)
    return Markup('<kbd data-label="{}">{}</kbd>').format(english, text)
