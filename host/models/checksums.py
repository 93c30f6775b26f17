"""Checksums for a folder that was made here, by unpacking or converting, and not downloaded."""

import hashlib
from pathlib import Path

_LIST = "SHA256SUMS"


def record(folder: Path) -> None:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != _LIST)
    rows = (f"{sha256(path)}  {path.relative_to(folder).as_posix()}\n" for path in files)
    (folder / _LIST).write_text("".join(rows), encoding="utf-8")


def are_recorded(folder: Path) -> bool:
    return (folder / _LIST).exists()


def changed(folder: Path) -> list[str]:
    """The files that are no longer as they were recorded."""
    try:
        rows = (folder / _LIST).read_text(encoding="utf-8").splitlines()
        recorded = [(digest, name) for digest, name in (row.split("  ", 1) for row in rows)]
    except (OSError, ValueError):
        return [_LIST]
    wrong = [name for digest, name in recorded if sha256(folder / name) != digest]
    return wrong if recorded else [_LIST]


def sha256(file: Path) -> str | None:
    try:
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return None
