"""Changing the model folder so that a reader sees a whole model or none."""

import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from host import paths
from host.errors import HostError
from host.models.catalogue import Model

MAX_UNPACKED = 8 * 1024**3


def is_complete(model: Model, folder: Path) -> bool:
    try:
        if not model.contents:
            return any(path.is_file() for path in folder.rglob("*"))
        return all((folder / path).stat().st_size for path in model.contents)
    except OSError:
        return False


def top_folder(folder: Path) -> Path:
    """The folder itself, or the one folder that unpacking an archive left inside it."""
    inside = [path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX"))]
    return inside[0] if len(inside) == 1 and inside[0].is_dir() else folder


@contextmanager
def staging(model: Model) -> Iterator[Path]:
    """A folder beside the model's, for unfinished files. One process at a time gets it."""
    from filelock import FileLock

    folder = paths.models() / ".unfinished" / model.name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{model.name}.lock")):
            yield folder
    except OSError as error:
        raise HostError(
            f"Cannot put {model.title} in {paths.models()}: {error.strerror or error}; "
            "WORDHOST_MODELS can name another folder."
        ) from error


@contextmanager
def scratch(parent: Path | None = None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as name:
        yield Path(name)


def unpack(archive: Path, target: Path) -> Path:
    """Unpack a zip file and return its top folder. `zipfile` keeps every member inside."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            if sum(member.file_size for member in zipped.infolist()) > MAX_UNPACKED:
                raise HostError(f"{archive} unpacks to more than the limit of 8 GB.")
            target.mkdir()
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
