"""Converts, once, the 8-bit packs and settings that a home kept while their encoding was guessed.

The guess is the one that they were read with, so that they read as they did. It is wrong too often
to be used on any other file.
"""

import re
import sys
from contextlib import suppress
from pathlib import Path

from host.english.text import printable
from host.errors import HostError
from host.system.files import decode, read_bytes, write_atomically

_DONE = ".utf-8"
_PACK_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx")
_MOST_BYTES = 256 * 1024
_GARBLED = re.compile(
    r"[\ufffd\u0192\u02c6-\u02dd\u2020\u2021\u2030\u2039\u203a\u201a\u201e\xaf\xb8\u0178\xaa\xd0]"
    r"|(?<=[a-z])(?<!Mc)(?<!Mac)[\xc0-\xde\u0152\u0160\u017d\u2018\u201c]"
    r"|(?<=[a-z])[\u2013\u2022\xbf](?=[a-z])|(?<![aeiou])\u0161(?![aeiou])|\b\xd1\b|\xa5 "
)
"""Stray signs and capitals inside words, which mark text read in the wrong 8-bit encoding."""


def convert_to_utf8(home: Path) -> None:
    """A file that cannot be converted is refused when it is read, and tried again next time."""
    with suppress(OSError):
        if (home / _DONE).exists():
            return
        packs = [file for file in home.glob("packs/[!.]*") if file.suffix.lower() in _PACK_SUFFIXES]
        converted = [file for file in (home / "settings.toml", *packs) if _convert(file)]
        if packs or converted:
            (home / _DONE).touch()


def _convert(file: Path) -> bool:
    try:
        data = read_bytes(file, _MOST_BYTES)
    except HostError:
        return False
    with suppress(HostError):
        decode(file, data)
        return False
    if b"\0" in data:  # A workbook, or damaged UTF-16.
        return False
    readings = (data.decode(name, errors="replace") for name in ("cp1252", "mac_roman"))
    original = file.with_name(f"{file.name}.original")
    write_atomically(original, data)
    write_atomically(file, min(readings, key=lambda reading: len(_GARBLED.findall(reading))))
    note = f"{file} is now UTF-8; check its accents. The file as it was is {original.name}."
    print(printable(note), file=sys.stderr)
    return True
