"""Making a model's folder: only if there is room, whole or not at all, and with checksums."""

import hashlib
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path

from host.errors import HostError

RESERVE = 200_000_000
"""Bytes that no model may take, so that games can be saved and the system goes on working."""
CHECKSUMS = "SHA256SUMS"

_ELSEWHERE = "Mend that, or name another folder in WORDHOST_MODELS."


class NoRoomError(HostError):
    pass


def check_room(folder: Path, size: int, title: str) -> None:
    if (free := shutil.disk_usage(folder).free) < size + RESERVE:
        raise NoRoomError(
            f"There is no room for {title}: it needs {ceil(size / 1e6)} MB, with "
            f"{RESERVE // 10**6} MB to spare, and the disk has {free // 10**6} MB free. "
            + _ELSEWHERE
        )


@contextmanager
def staging(draft: Path, title: str) -> Iterator[None]:
    """Makes `draft` an empty folder for one process at a time, and removes it come what may."""
    from filelock import FileLock

    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{draft}.lock"):
            shutil.rmtree(draft, ignore_errors=True)  # Left by a process that was killed.
            try:
                draft.mkdir()
                yield
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        cause = error.strerror or "a file could not be written"
        raise HostError(f"Cannot put {title} in {draft.parent}: {cause}. {_ELSEWHERE}") from error


def top_folder(folder: Path) -> Path:
    """The folder itself, or the one folder that unpacking an archive left inside it."""
    inside = [path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX"))]
    return inside[0] if len(inside) == 1 and inside[0].is_dir() else folder


def unpack(archive: Path, target: Path, title: str) -> Path:
    """Unpack a zip file and return its top folder. `zipfile` keeps every member inside."""
    target.mkdir()
    try:
        with zipfile.ZipFile(archive) as zipped:
            check_room(target, sum(member.file_size for member in zipped.infolist()), title)
            zipped.extractall(target)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise HostError(f"{archive} is not a readable zip file.") from error
    return top_folder(target)


def put_in_place(finished: Path, target: Path) -> None:
    """Move a finished file or folder over whatever was there."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.is_symlink():
        target.unlink()
    elif target.is_dir():
        shutil.rmtree(target)
    finished.replace(target)


def record_checksums(folder: Path) -> None:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != CHECKSUMS)
    rows = (f"{sha256(path)}  {path.relative_to(folder).as_posix()}\n" for path in files)
    (folder / CHECKSUMS).write_text("".join(rows), encoding="utf-8")


def changed(folder: Path) -> list[str]:
    """The files that are no longer as recorded. A folder unpacked by hand has no record."""
    try:
        rows = (folder / CHECKSUMS).read_text(encoding="utf-8").splitlines()
        recorded = [(digest, name) for digest, name in (row.split("  ", 1) for row in rows)]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValueError):
        return [CHECKSUMS]
    wrong = [name for digest, name in recorded if sha256(folder / name) != digest]
    return wrong if recorded else [CHECKSUMS]


def sha256(file: Path) -> str | None:
    try:
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return None
