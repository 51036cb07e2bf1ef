"""Whether a piece of advice leads to the mend of a known mistake."""

import re

from mutants.mutations import Mutant

_SPELLING = (
    r"(?=.*\b{was}\b)(?=.*\b{now}\b).*(Did you mean|Spell them|Call this def)| has: .*\b{was}\b"
)
_NO_YIELD = r"forgot a yield.*yield (\w+\.)?\w+\(|Write yield before this from"
_NO_FROM = r"call it like this: yield from|Start this line with from"
_LINE_UP = r"does not line up|must line up|works only inside"
# For each kind of mistake, the sentences that tell its mend.
_MENDS = {
    "name, where set": _SPELLING,
    "name, where used": _SPELLING,
    "keyword": _SPELLING,
    "yield": _NO_YIELD,
    "from": _NO_FROM,
    "yield from": _NO_FROM,
    "colon": r"needs a :|missing after .*: a : ",
    "bracket": r"A {was} is missing|never closed. Add its {was}",
    "quote": r"A quote is missing",
    "argument": r"(Write it like this:|must match the def|missing in the brackets).*\b{was}\b"
    r"|in the brackets of (\w+\.)?{was}\b",
    "self": r"needs self first|Write self\.",
    "line moved in": rf"too far right|[Mm]ove (it|that) left|{_LINE_UP}",
    "line moved out": rf"too far left|Add spaces|{_LINE_UP}",
    "index": r"past the end|has no key 99",
    "zero": r"divides by zero",
}
# These report only what Python or the kit has found, which is so whatever the cause. Any other
# sentence names a cause, and is false advice unless it is the mistake that was made.
_SYMPTOMS = (
    r"^\w+(Error|Iteration): |^$|I cannot read this line|has no value|has nothing called"
    r"|past the end|divides by zero"
    r"|needs a list|mixes a list|compares words|needs a whole"
    r"|has no key|is None|as many names|^Write it like this|smaller number comes first"
    r"|needs def play|list is empty|I can remember|Too many words|Too long for|After yield comes"
    r"|^Nothing is called|^Only \w+ knows|^Does this loop ever end|clock moves only| has: "
    r"|called again before|Give a list of rows|Check the spaces at|means nothing here"
    r"|^I cannot pick"
)
VERDICTS = ("marked", "named", "vague", "false")


def verdict(mutant: Mutant, advice: str, line: int) -> str:
    """ "marked" and "named" are both right. In the second, the advice marks another line and its
    sentence gives the number of the right one, as when two spellings differ."""
    mend = _MENDS[mutant.kind].format(was=re.escape(mutant.was), now=re.escape(mutant.now))
    named = {
        int(n) for each in re.findall(r"line ([\d, ]+)", advice) for n in re.findall(r"\d+", each)
    }
    if re.search(mend, advice):
        if line in mutant.lines:
            return "marked"
        if named & set(mutant.lines):
            return "named"
    return "vague" if re.search(_SYMPTOMS, advice) else "false"
