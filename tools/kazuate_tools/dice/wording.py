"""The report's words. Code holds the English."""

from kazuate.rules.experiment import GAMBLER

LANGUAGES = ("en", "ja")
NAMES = {"A": "A instinct", "B": "B hint", "C": "C theory", GAMBLER: "G gambler"}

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
