"""The series in a kit's records."""

from kazuate.kit import Kit
from kazuate.records import MOST_SERIES
from kazuate.rules.experiment import Series


def read(kit: Kit) -> list[Series]:
    """Oldest first."""
    return [Series(*row) for row in kit.records["series"]]


def write(kit: Kit, series: Series) -> bool:
    """Keep a series as it stands. When the notebook is full, the oldest gives way."""
    others = [each.as_row() for each in read(kit) if each.key != series.key]
    return kit.records.set(series=(others + [series.as_row()])[-MOST_SERIES:])
