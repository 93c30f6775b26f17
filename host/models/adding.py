"""Taking a model from a folder or a zip file that the user supplies."""

import shutil
import zipfile
from pathlib import Path, PurePosixPath

from host.errors import HostError
from host.models import folders
from host.models.catalogue import Model, ModelFile, catalogue, entry
from host.models.store import UNFINISHED
from host.system import paths

_DEPTH = 3


def add(name: str, source: Path) -> Path:
    """Copy the model into the store. The source is left as it was."""
    model, draft = entry(name), paths.models() / UNFINISHED
    _check_readable(source)
    with folders.staging(draft, model.title):
        folder = source
        if not source.is_dir():
            folder = folders.unpack(source, draft / "unpacked", model.title)
        copy = _copy_folder if model.archive else _copy_files
        copy(model, folder, draft / "copy", source)
        folders.put_in_place(draft / "copy", model.folder)
    return model.folder


def identify(source: Path) -> str:
    """The name of the one model that a folder or zip file holds."""
    _check_readable(source)
    listing = _listing(source)
    found = [name for name, model in catalogue().items() if _is_listed(model, listing)]
    if len(found) != 1:
        raise HostError(
            f"Cannot tell which model {source} holds: run wordhost models add NAME {source}, "
            f"where NAME is one of {', '.join(found or catalogue())}."
        )
    return found[0]


def _check_readable(source: Path) -> None:
    if not source.exists():
        raise HostError(f"There is no folder or file called {source}.")
    if not source.is_dir() and not zipfile.is_zipfile(source):
        raise HostError(f"{source} is neither a folder nor a readable zip file.")


def _copy_folder(model: Model, folder: Path, target: Path, source: Path) -> None:
    """An unpacked archive has no checksum, and a sister model of the same layout will do."""
    whole = next((one for one in (folder, folders.top_folder(folder)) if model.is_in(one)), None)
    if whole is None:
        needs = ", ".join(model.contents)
        raise HostError(f"{source} does not hold {model.title}, which has {needs}.")
    size = sum(path.stat().st_size for path in whole.rglob("*"))
    folders.check_room(target.parent, size, model.title)
    shutil.copytree(whole, target)
    folders.record_checksums(target)


def _copy_files(model: Model, folder: Path, target: Path, source: Path) -> None:
    folders.check_room(target.parent, model.size + model.prepared_size, model.title)
    present = _files(folder)
    for file in model.files:
        named = [path for path in present if path.name in _names(file)]
        good = next((path for path in named if file.matches(path)), None)
        if good is None:
            fault = "has a damaged or different" if named else "has no"
            raise HostError(f"{source} {fault} {file.path}, which {model.title} needs.")
        (target / file.path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(good, target / file.path)


def _names(file: ModelFile) -> set[str]:
    """What we call the file, and what a browser would have saved it as."""
    return {PurePosixPath(file.path).name, PurePosixPath(file.url).name}


def _files(folder: Path) -> list[Path]:
    """Only near the top, so that naming a whole disk by mistake costs little."""
    patterns = ("/".join("*" * depth) for depth in range(1, _DEPTH + 1))
    return [path for pattern in patterns for path in folder.glob(pattern) if path.is_file()]


def _listing(source: Path) -> set[tuple[str, int]]:
    """Each file's name and size."""
    try:
        if source.is_dir():
            return {(path.name, path.stat().st_size) for path in _files(source)}
        with zipfile.ZipFile(source) as zipped:
            return {(PurePosixPath(one.filename).name, one.file_size) for one in zipped.infolist()}
    except (OSError, zipfile.BadZipFile) as error:
        raise HostError(f"Cannot read {source}.") from error


def _is_listed(model: Model, listing: set[tuple[str, int]]) -> bool:
    if model.archive:
        names = {PurePosixPath(path).name for path in model.contents}
        return names <= {name for name, _ in listing}
    return all(any((name, file.size) in listing for name in _names(file)) for file in model.files)
