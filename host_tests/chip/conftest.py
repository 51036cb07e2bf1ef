import random

import pytest


@pytest.fixture(autouse=True)
def same_luck():
    """The chip's random bit decides the cards, and so the timing. A failure should come again."""
    random.seed(1)
