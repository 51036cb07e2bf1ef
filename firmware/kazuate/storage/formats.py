"""Each file's format number, and how values in an older format are brought up to date."""

from kazuate.storage.fields import RECORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def current_format(file: str) -> int:
    return 2 if file == RECORDS else 1


def migrate(file: str, version: int, values: "dict[str, Any]") -> None:
    """In RAM only: the file changes at its next save. What is damaged is left for its check."""
    if file == RECORDS and version < 2 and isinstance(values.get("series"), list):
        for row in values["series"]:
            if isinstance(row, list) and len(row) == 6:
                row.append("")  # Format 1 did not keep how often each sum came up.
