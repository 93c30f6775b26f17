"""Reading text as people really save it, and writing it so that a crash loses nothing."""

import codecs
import os
import re
import tempfile
from pathlib import Path

from host.errors import HostError

_GARBLED = re.compile(
    r"[\ufffd\u0192\u02c6-\u02dd\u2020\u2021\u2030\u2039\u203a\u201a\u201e\xaf\xb8\u0178\xaa\xd0]"
    r"|(?<=[a-z])[\xc0-\xde\u0152\u0160\u017d\u2018\u201c]"
    r"|(?<=[a-z])[\u2013\u2022\xbf](?=[a-z])|(?<![aeiou])\u0161(?![aeiou])|\b\xd1\b|\xa5 "
)
"""Stray signs and capitals inside words, which mark text read in the wrong 8-bit encoding.

Detecting libraries need more text than a pack with one accent in it has.
"""
_NOT_THERE = (FileNotFoundError, NotADirectoryError)


def read_text(path: Path, limit: int, missing: str | None = None) -> str:
    """The file's text with plain newlines, whatever its encoding; refused past `limit` bytes.

    Where a file need not exist, `missing` is the text that stands in for it.
    """
    try:
        return decode(read_bytes(path, limit))
    except HostError as error:
        if missing is None or not isinstance(error.__cause__, _NOT_THERE):
            raise
        return missing


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise HostError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > limit:
        raise HostError(f"{path} is larger than the limit of {limit // 1024} KB.")
    return data


def decode(data: bytes) -> str:
    """With plain newlines."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            readings = (data.decode(name, errors="replace") for name in ("cp1252", "mac_roman"))
            text = min(readings, key=lambda reading: len(_GARBLED.findall(reading)))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file whole or not at all. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
