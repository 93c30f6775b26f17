"""Looking words up in files that installed packages hold."""

import mmap
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from host.errors import HostError


def packaged(package: str, path: str) -> Path:
    """A data file of an installed package, found without the cost of importing it."""
    spec = find_spec(package)
    file = Path(spec.origin).parent / path if spec and spec.origin else None
    if file is None or not file.is_file():
        raise HostError(f"The word data in the {package} package is missing: reinstall wordhost.")
    return file


@cache
def table(name: str) -> "SortedLines":
    """One of the files that `scripts/word_data.py` writes."""
    return SortedLines.of_file(packaged("wordhost_word_data", name))


class SortedLines:
    """Sorted `key value` lines, searched where they lie: no parsing and almost no memory."""

    def __init__(self, text: bytes | mmap.mmap) -> None:
        self._text = text

    @classmethod
    def of_file(cls, path: Path) -> "SortedLines":
        with path.open("rb") as file:
            return cls(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))

    def starting(self, prefix: str) -> Iterator[str]:
        """The lines that begin with `prefix`, without it."""
        wanted, text = prefix.encode(), self._text
        start = self._first_not_before(wanted)
        while text[start : start + len(wanted)] == wanted:
            end = self._end_of_line(start)
            yield text[start + len(wanted) : end].decode().rstrip()
            start = end + 1

    def get(self, key: str) -> str | None:
        return next(self.starting(f"{key} "), None) if key else None

    def _first_not_before(self, wanted: bytes) -> int:
        text, low, high = self._text, 0, len(self._text)
        while low < high:
            start = text.rfind(b"\n", 0, (low + high) // 2) + 1
            if text[start : start + len(wanted)] < wanted:
                low = self._end_of_line(start) + 1
            else:
                high = start
        return low

    def _end_of_line(self, start: int) -> int:
        end = self._text.find(b"\n", start)
        return end if end >= 0 else len(self._text)
