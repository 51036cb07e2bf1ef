from hypothesis import given
from hypothesis import strategies as st

from kazuate.rules.puzzles import kind
from kazuate.rules.reversal import Rule
from kazuate_tools.reversal.working import variants

TEXTS = st.text("abc ,\n", min_size=1, max_size=30)


def apply(rule, text):
    return "".join(text[index] for index in rule.order([kind(char) for char in text]))


@given(TEXTS, st.data())
def test_every_rule_permutes_only_its_range_as_a_text_of_its_own_and_undoes_itself(text, data):
    start = data.draw(st.integers(1, len(text)))
    end = data.draw(st.integers(start, len(text)))
    for ranged, whole in zip(variants(start, end), variants(), strict=True):
        result = apply(ranged, text)
        assert sorted(ranged.order([kind(char) for char in text])) == list(range(len(text)))
        assert result == text[: start - 1] + apply(whole, text[start - 1 : end]) + text[end:]
        assert apply(ranged, result) == text
        if ranged.unit != "word-order":
            assert all(result[i] == char for i, char in enumerate(text) if ranged.holds(kind(char)))


@given(TEXTS)
def test_the_units_match_plain_python(text):
    lines = text.split("\n")
    assert apply(Rule(), text) == text[::-1]
    assert apply(Rule("each-line"), text).split("\n") == [line[::-1] for line in lines]
    assert apply(Rule("line-order"), text).split("\n") == lines[::-1]
    assert apply(Rule("snake"), text).split("\n") == [
        line[:: (-1) ** n] for n, line in enumerate(lines)
    ]
    assert apply(Rule("each-word"), text).split() == [word[::-1] for word in text.split()]
    assert apply(Rule("word-order"), text).split() == text.split()[::-1]
