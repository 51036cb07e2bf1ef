"""The report's words. Code holds the English. It runs on MicroPython too."""

from kazuate.rules.dice import decimal
from kazuate.rules.experiment import BOTH, FEWEST_TRIALS, GAMBLER, LUCK, NEAR, SKILL, Findings
from kazuate_tools.portable.classroom import Classroom

LANGUAGES = ("en", "ja")
NAMES = {"A": "A instinct", "B": "B hint", "C": "C theory", GAMBLER: "G gambler"}
_VERDICTS = {
    LUCK: "Mostly luck: {}. A guess often beats the theory.",
    BOTH: "Luck and skill both: {}. The theory wins more often, but not always.",
    SKILL: "Mostly skill: {}. The theory nearly always wins.",
    NEAR: "A great guess: {}. A was almost the theory, which is skill.",
}

JAPANESE = {
    "A instinct": "A かん",
    "B hint": "B ヒント",
    "C theory": "C 計算",
    "G gambler": "G つぎは出る？",
    "C on G's rolls": "Gの出目でのC",
    "Kits: {}. A gap of 0 is a perfect match, 200 the worst.": (
        "キット: {}台。ずれは0ならぴったり、200が最大です。"
    ),
    "Rolls": "回数",
    "Forecast": "予想",
    "Trials": "試行数",
    "Least": "最小",
    "Greatest": "最大",
    "C's exact expected gap is {:.2f}": "Cのずれの期待値は{:.2f}",
    "Sum": "和",
    "Chips, and shares of 100 rolls:": "チップの数と、100回あたりの出た回数:",
    "Rolled": "出た割合",
    "Rolls pooled: {:,}.": "集計した出目: {:,}回。",
    "Trials that kept no counts, and are not in the pooled rolls: {}.": (
        "出目の記録がなく、出た割合に含まれない試行: {}。"
    ),
    "{} missed most on {}, in {} of {} trials of {}.": (
        "「{0}」が最も外した和は{1}です（{4}の試行{3}件のうち{2}件）。"
    ),
    "1 roll": "1回",
    "{} rolls": "{}回",
    "Mostly luck: {}. A guess often beats the theory.": (
        "ほとんど運: {}。かんが計算に勝つこともよくあります。"
    ),
    "Luck and skill both: {}. The theory wins more often, but not always.": (
        "運も知恵も大事: {}。計算のほうがよく勝ちますが、負けることもあります。"
    ),
    "Mostly skill: {}. The theory nearly always wins.": (
        "ほとんど知恵: {}。ほぼいつも計算が勝ちます。"
    ),
    "A great guess: {}. A was almost the theory, which is skill.": (
        "するどいかん: {}。Aが計算とほぼ同じでした。これも知恵です。"
    ),
    "A and C differ most at {}: A's gap is {} times C's, so skill shows best there.": (
        "AとCの差が最も大きいのは{}: AのずれはCの{}倍で、知恵の差がよく見えます。"
    ),
    "The law of large numbers: C's mean gap shrinks from {} in {} to {} in {}.": (
        "大数の法則: Cのずれの平均は、{1}で{0}、{3}で{2}と小さくなります。"
    ),
    "Series of A that are almost the theory, and not compared with it: {}.": (
        "計算とほぼ同じため、Cと比べなかったAの記録: {}。"
    ),
    "Too few trials to say it all. Play {} next, with {}.": (
        "試行がまだ足りません。次は{}を{}で試しましょう。"
    ),
    "Left out: {} series of under {} trials.": "試行が{1}件未満で、比べなかった記録: {0}。",
    "Marked most fun, by kits: {}.": "いちばん楽しかった回数（台数）: {}。",
    "Two dice make a hill": "サイコロ2個は山の形",
    "Our guesses and the theory": "みんなの予想と計算",
    "Sum of two dice": "2個の目の和",
    "Out of 100": "100あたりの数",
    "Rolled ({:,})": "出た割合（{:,}回）",
    "A missed most": "Aが最も外した和",
    "More rolls, smaller gap": "多くふるほど、ずれは小さい",
    "Rolls in a trial": "ふった回数",
    "Mean gap (0 is perfect)": "ずれの平均（0でぴったり）",
    "C, expected": "Cの期待値",
    "Bands hold the middle half of the trials": "帯は試行のまん中の半分",
}


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, english: str, *values: object) -> str:
        return (JAPANESE[english] if self.language == "ja" else english).format(*values)

    def rolls(self, *numbers: int) -> str:
        return self("1 roll") if numbers == (1,) else self("{} rolls", ", ".join(map(str, numbers)))


def reading(classroom: Classroom, say: Wording) -> list[str]:
    """What a class's results show, and what was left out of them, in sentences. An empty one
    ends a paragraph."""
    lines = []
    if bare := classroom.uncounted:
        lines.append(say("Trials that kept no counts, and are not in the pooled rolls: {}.", bare))
    for kind in "AB":
        if worst := classroom.worst(kind):
            facts = say(NAMES[kind]), worst.sum, worst.trials, worst.out_of, say.rolls(worst.rolls)
            lines.append(say("{} missed most on {}, in {} of {} trials of {}.", *facts))
    lines += [""] + _findings(classroom.findings, say)
    if near := classroom.near_theory:
        lines.append(
            say("Series of A that are almost the theory, and not compared with it: {}.", near)
        )
    if short := classroom.unfinished:
        lines.append(say("Left out: {} series of under {} trials.", short, FEWEST_TRIALS))
    if classroom.most_fun:
        votes = (f"{say.rolls(rolls)} ({count})" for rolls, count in classroom.most_fun)
        lines += ["", say("Marked most fun, by kits: {}.", ", ".join(votes))]
    return lines


def _findings(findings: Findings, say: Wording) -> list[str]:
    lines = []
    for verdict in (LUCK, BOTH, SKILL, NEAR):
        if where := findings.where(verdict):
            lines.append(say(_VERDICTS[verdict], say.rolls(*where)))
    if widest := findings.widest():
        sentence = "A and C differ most at {}: A's gap is {} times C's, so skill shows best there."
        lines.append(say(sentence, say.rolls(widest[0]), decimal(widest[1])))
    if ends := findings.shrinking():
        sentence = "The law of large numbers: C's mean gap shrinks from {} in {} to {} in {}."
        few, many = ((decimal(findings.mean_gap(n, "C")), say.rolls(n)) for n in ends)
        lines.append(say(sentence, *few, *many))
    if missing := findings.missing():
        sentence = "Too few trials to say it all. Play {} next, with {}."
        lines.append(say(sentence, missing[1], say.rolls(missing[0])))
    return lines
