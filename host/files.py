"""Reading text as people really save it, and writing it so that a crash loses nothing."""

import codecs
import os
import tempfile
from pathlib import Path

from host.errors import HostError


def read_text(path: Path, limit: int, missing: str | None = None) -> str:
    """The file's text with plain newlines, whatever its encoding; refused past `limit` bytes.

    Where a file need not exist, `missing` is the text that stands in for it.
    """
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        if missing is not None and isinstance(error, FileNotFoundError | NotADirectoryError):
            return missing
        raise HostError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > limit:
        raise HostError(f"{path} is larger than the limit of {limit // 1024} KB.")
    return _decode(data).replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def write_atomically(path: Path, text: str) -> None:
    """Replace the file whole or not at all. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
