"""The table of pages, and how a template becomes one."""

from functools import cache, partial
from typing import Literal, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from kazuate.ui import words
from kazuate_tools.printing.facts import facts

LANGUAGES = ("en", "ja")

Group = Literal["build", "lesson", "worksheet", "answers"]


class Page(NamedTuple):
    name: str
    group: Group
    en: str
    ja: str

    def title(self, language: str) -> str:
        return self.ja if language == "ja" else self.en

    def file_name(self, language: str) -> str:
        return f"{self.name}-{language}.html"


PAGES = (
    Page("parts", "build", "Parts list", "部品表"),
    Page("build", "build", "Build your mind reader", "かずあてマシンを つくろう"),
    Page("cards", "build", "Paper cards", "かみの カード"),
    Page("teacher", "lesson", "The course at a glance", "単元の概要と準備"),
    Page("lesson-mind", "lesson", "Lesson 1: Build it and be amazed", "第1時　作って、おどろこう"),
    Page("lesson-binary", "lesson", "Lesson 2: Binary and lies", "第2時　二進数でうそを見破ろう"),
    Page("lesson-dice", "lesson", "Lesson 3: Dice, luck and skill", "第3時　サイコロの運と知恵"),
    Page("lesson-backwards", "lesson", "Lesson 4: Reading orders", "第4時　読む順番を変えよう"),
    Page("lesson-game", "lesson", "Lesson 5: Make a game", "第5時　ゲームを作ろう"),
    Page("worksheet-mind", "worksheet", "Mind reader", "かずあて"),
    Page("worksheet-binary", "worksheet", "Binary and lies", "にしんすうと うそ"),
    Page("worksheet-dice", "worksheet", "Dice lab", "サイコロ じっけん"),
    Page("worksheet-backwards", "worksheet", "Backwards", "さかさ ことば"),
    Page("worksheet-game", "worksheet", "Make a game", "ゲームを つくろう"),
    Page("answers-mind", "answers", "Answers: Mind reader", "解答：かずあて"),
    Page("answers-binary", "answers", "Answers: Binary and lies", "解答：二進数とうそ"),
    Page("answers-dice", "answers", "Answers: Dice lab", "解答：サイコロ実験"),
    Page("answers-backwards", "answers", "Answers: Backwards", "解答：さかさことば"),
    Page("answers-game", "answers", "Answers: Make a game", "解答：ゲームを作ろう"),
    Page("keys", "answers", "Keys to the paper cards", "カードの こたえの ひょう"),
)
INDEX = Page("index", "lesson", "Teach with Kazuate", "Kazuateで教える")


def documents(language: str, seed: int = 1) -> dict[str, str]:
    """Every page and the index, by file name. They link to each other, so keep them together."""
    return {
        page.file_name(language): render(
            _template(page, language), language, seed, page=page, answers=page.group == "answers"
        )
        for page in (INDEX, *PAGES)
    }


def render(name: str, language: str, seed: int = 1, **values: object) -> str:
    """`name` is a file in templates/."""
    return _environment(language, seed).get_template(name).render(values)


def _template(page: Page, language: str) -> str:
    kind, _, topic = page.name.partition("-")
    if kind == "lesson":
        return f"lessons/{language}/{topic}.html"
    # Answers are the worksheet filled in, so the two cannot drift apart.
    return f"worksheet-{topic}.html" if kind == "answers" else f"{page.name}.html"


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
        say=lambda *versions: versions[LANGUAGES.index(language)],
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
