"""Words that the release d09f9b9 showed, where they have been changed on purpose."""

import re


def reworded(text):
    """Those who have reached the law of large numbers are no longer told that it is too little."""
    too_few = r'(mean gap shrinks.*\s+"?)Too few trials to say it all. Play'
    text = re.sub(too_few, r"\1To go further, play", text)
    return text.replace("I need more trials", "Want to try more?")
