"""Words that the release d09f9b9 showed, where they have been changed on purpose."""

import re


def reworded(text):
    """Those who have reached the law of large numbers are not told that it is too little, and kana
    inside a dict show as kana."""
    too_few = r'(mean gap shrinks.*\s+"?)Too few trials to say it all. Play'
    text = re.sub(too_few, r"\1To go further, play", text)
    on_the_kit = r"(== The law of large numbers ==.*?)I need more trials"
    text = re.sub(on_the_kit, r"\1Want to try more?", text, flags=re.S)
    return text.replace(r"\\u3075\\u304f\\u308d\\u3046", "ふくろう")
