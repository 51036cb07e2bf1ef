"""Finding a class's trials on disk. kazuate.rules.classroom does the mathematics."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from kazuate.rules.classroom import Clash, Classroom, Record
from kazuate.storage import document
from kazuate.storage.fields import RECORDS
from kazuate_tools.dice import rows
from kazuate_tools.dice.sheet import Sheet
from kazuate_tools.errors import UserError


def read_class(paths: Sequence[Path]) -> Classroom:
    files = [file for path in paths for file in _files(path)]
    found = [(record, file) for file in files for record in _records(file)]
    if not found:
        where = ", ".join(map(str, paths))
        raise UserError(f"No trials in {where}. Run `kazuate records` first.")
    try:
        return Classroom(record for record, _ in found)
    except Clash as clash:
        first, second = (file for record, file in found if any(record is x for x in clash.args))
        trial = clash.args[0]
        raise UserError(
            f"Trial {trial.trial} of series {trial.series!r} differs between "
            f"{first} and {second}. Remove one."
        ) from None


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for each in sorted(path.iterdir()):
        if each.name[0] in ".~":  # The system's and the spreadsheet's own.
            continue
        if each.is_dir():
            yield from each.glob(RECORDS)
        elif each.name == RECORDS or each.suffix.lower() == ".csv":
            yield each


def _records(file: Path) -> list[Record]:
    if file.name != RECORDS:
        return Sheet.open(file).trials(loose_kit=str(file.resolve()))
    with file.open("rb") as stream:
        content = stream.read(document.MOST_BYTES + 1)
    try:
        found = rows.kit_rows(str(file.resolve().parent), content)
    except ValueError:
        raise UserError(f"{file} is damaged. Move it away.") from None
    except UserError as error:
        raise UserError(f"{file}: {error}") from None
    return [rows.checked_trial(row) for row in found]
