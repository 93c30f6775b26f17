"""Reading text as people really save it, and writing it so that a crash loses nothing."""

import codecs
import os
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from host.errors import HostError

_MOST_LINE_BYTES = 16_384
_WRITTEN_BY_THE_HOST = (".json", ".jsonl")
"""A stray byte in one of these is damage, and its reader saves what lies round it."""
_NOT_THERE = (FileNotFoundError, NotADirectoryError)
_VERSION_MARK = re.compile(
    r"""(?:^|[{,])\s*["']?version["']?\s*[:=]\s*["']?(\d{1,9})""", re.I | re.M
)
"""Found in the text, since a newer or a damaged file may not parse."""

T = TypeVar("T")


class NewerFormatError(HostError):
    """Such a file is never written over."""


def read_stored(path: Path, limit: int, version: int, missing: str | None = "") -> str:
    """The text of a file that the host keeps, unless its format is later than `version`."""
    text = read_text(path, limit, missing)
    if (mark := _VERSION_MARK.search(text)) and int(mark[1]) > version:
        raise NewerFormatError(
            f"{path} is format {mark[1]}, from a newer wordhost, so it is left alone."
        )
    return text


def read_json(path: Path, limit: int, version: int, shape: type[T], if_damaged: str) -> T:
    """The same, parsed. A missing or empty file has the shape's defaults."""
    try:
        return msgspec.json.decode(read_stored(path, limit, version).strip() or "{}", type=shape)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise HostError(f"{path} is damaged. {if_damaged}") from error


def write_json(path: Path, content: object) -> None:
    try:
        write_atomically(path, msgspec.json.format(msgspec.json.encode(content), indent=1))
    except OSError as error:
        raise HostError(f"Cannot write {path}: {error.strerror}.") from error


def read_text(path: Path, limit: int, missing: str | None = None) -> str:
    """The file's text with plain newlines; refused past `limit` bytes.

    Where a file need not exist, `missing` is the text that stands in for it.
    """
    errors = "replace" if path.suffix in _WRITTEN_BY_THE_HOST else "strict"
    try:
        return decode(path, read_bytes(path, limit), errors)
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


def decode(path: Path, data: bytes, errors: str = "strict") -> str:
    """UTF-8, or UTF-16 that says so, with plain newlines.

    Nothing tells one 8-bit encoding from another in a short file, so none is guessed.
    """
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if utf16 else "utf-8-sig", errors)
    except UnicodeDecodeError as error:
        line = decode(path, error.object[: error.start], "replace").count("\n") + 1
        raise HostError(
            f"{path}, line {line}: an accent or sign is not in UTF-8; "
            'save the file again as UTF-8, which a spreadsheet calls "CSV UTF-8".'
        ) from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Lines without their endings. One that is far too long is cut short, never held whole."""
    while line := stream.readline(_MOST_LINE_BYTES):
        yield line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
        while line and not line.endswith(b"\n"):
            line = stream.readline(_MOST_LINE_BYTES)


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
