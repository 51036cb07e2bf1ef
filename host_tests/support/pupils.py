"""Made-up pupils' dice records, and checks that the site's tests share."""

import json
import random
from pathlib import Path

from kazuate.games.dice import notebook
from kazuate.rules import dice
from kazuate.rules.experiment import GAMBLER, ROLLS, Series, Trial
from kazuate.storage.fields import RECORDS
from kazuate_tools.dice.sheet import Sheet
from kazuate_tools.portable import saved
from kazuate_tools.portable.rows import kit_rows
from kazuate_tools.web import npm


def records(seed, kinds="ABC", sizes=ROLLS, trials=5):
    """The text of a records file."""
    luck, rows = random.Random(seed), []
    for kind in kinds:
        weights = {"A": [1] * 11, "B": [ways + 2 for ways in dice.WAYS]}.get(kind)
        chips = dice.tally(luck.choices(dice.SUMS, weights, k=100)) if weights else dice.THEORY
        if kind == GAMBLER:  # Unlike the theory's, so that the two gaps can be told apart.
            chips = dice.chase(dice.tally(luck.choices(dice.SUMS, dice.WAYS, k=10)))
        for rolls in sizes:
            series = Series(luck.randrange(notebook.KEYS), kind, rolls, False, list(chips), [])
            for _ in range(trials):
                counts = dice.tally(luck.choices(dice.SUMS, dice.WAYS, k=rolls))
                scores = *dice.score(chips, counts), dice.score(dice.THEORY, counts)[0]
                series.add(Trial(*scores), counts)
            rows.append(notebook.to_row(series))
    copy = saved.Copy(RECORDS, None)
    copy.store.save(notebook.SERIES, rows)
    copy.store.save(notebook.FUN_ROLLS, luck.choice(sizes))
    return copy.content().decode()


def write_csv(path, kit, text):
    """As `kazuate records` does."""
    Sheet(path).add(kit_rows(kit, text.encode()))
    return path


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def saved_by(page, button, folder):
    with page.expect_download() as download:
        press(page, button)
    path = Path(folder, download.value.suggested_filename)
    download.value.save_as(path)
    return path


def axe_faults(page):
    page.evaluate((npm.packages() / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    # Preloading would fetch the style sheets, which the page's policy forbids.
    violations = page.evaluate("async () => (await axe.run({preload: false})).violations")
    return [json.dumps([each["id"], each["nodes"][0]["html"]]) for each in violations]
