"""An Excel workbook, as the lines that each of its sheets would have as CSV."""

import csv
import io
import warnings
import zipfile
from pathlib import Path
from typing import Any

from host.errors import HostError

MAX_UNPACKED = 8 * 1024**2
_MOST_ROWS, _MOST_COLUMNS = 10_000, 500


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK") and b"xl/workbook.xml" in data


def sheets(path: Path, data: bytes) -> dict[str, list[str]]:
    """Those that are not hidden, by name. A formula gives the value that was saved with it."""
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            if sum(member.file_size for member in zipped.infolist()) > MAX_UNPACKED:
                raise HostError(f"{path} unpacks to more than the limit of 8 MB.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            return {sheet.title: _lines(path, sheet) for sheet in shown}
    except HostError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise HostError(f"{path} is a damaged workbook; save it again, or as CSV.") from error


def _lines(path: Path, sheet: Any) -> list[str]:
    sheet.reset_dimensions()  # Some programs write a wrong size.
    lines = []
    for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        cells = ["" if value is None else _text(value) for value in values]
        if any(cells[_MOST_COLUMNS:]) or (number > _MOST_ROWS and any(cells)):
            raise HostError(f"{path} has more than {_MOST_ROWS} rows or {_MOST_COLUMNS} columns.")
        if number <= _MOST_ROWS:
            line = io.StringIO()
            writer = csv.writer(line, delimiter="\t", lineterminator="")
            writer.writerow(cells[:_MOST_COLUMNS] if any(cells) else [])
            lines.append(line.getvalue())
    return lines


def _text(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    text = f"{value:.0f}" if whole else str(value)
    return "; ".join(part.strip() for part in text.splitlines() if part.strip())
