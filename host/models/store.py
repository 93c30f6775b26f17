"""Finding a model on this machine, fetching it, or adding it from a folder or a zip file.

Only `fetch` and `fetch_original` use the network.
"""

import shutil
import zipfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from host.errors import HostError
from host.models import folders
from host.models.catalogue import Model, ModelFile, catalogue, entry
from host.models.conversion import damaged_converted, discard_converted, is_outdated, is_sound
from host.system import paths

Progress = Callable[[int, int], None]
"""Told the bytes so far and the bytes in all."""
_UNFINISHED = ".unfinished"
_DEPTH = 3


class OfflineError(HostError):
    pass


def locate(name: str) -> Path | None:
    """The model's folder if all its files, or their conversion, are there, however they came."""
    model = entry(name)
    try:
        folder = folders.top_folder(model.folder) if model.archive else model.folder
    except OSError:
        return None
    return next((one for one in (model.folder, folder) if model.is_in(one)), None)


def require(name: str) -> Path:
    if folder := locate(name):
        return folder
    model = entry(name)
    # Whoever lacks one default most likely lacks them all.
    command = "wordhost models fetch" if model.default else f"wordhost models fetch {name}"
    fault = "out of date" if is_outdated(model) else "missing"
    raise HostError(f"The model {model.title} is {fault}: run {command}, or {_by_hand(model)}.")


def damaged(name: str) -> tuple[str, ...]:
    """The files in place whose checksums are wrong, converted ones too. It reads them all."""
    model = entry(name)
    if model.archive:
        return tuple(folders.changed(model.folder))
    present = (file for file in model.files if (model.folder / file.path).exists())
    downloads = (file.path for file in present if not file.matches(model.folder / file.path))
    return (*downloads, *damaged_converted(model.folder))


def fetch(name: str, progress: Progress = lambda done, total: None, offline: bool = False) -> Path:
    """Download whatever is missing or damaged, if there is room to prepare it too.

    A caller that has had an `OfflineError` says `offline`, and gets the next without the wait.
    """
    _complete(entry(name), progress, offline)
    return require(name)


def fetch_original(name: str) -> Path:
    """A folder with the published weights, for training and measuring. Play never reads it."""
    model = entry(name).original
    _complete(model, lambda done, total: None, offline=False)
    return model.folder


def _complete(model: Model, progress: Progress, offline: bool) -> None:
    draft = paths.models() / _UNFINISHED
    if _wanted(model):
        if offline:
            raise OfflineError(_cannot_fetch(model, "there is no connection"))
        with folders.staging(draft, model.title):
            if wanted := _wanted(model):  # Another process may have done it meanwhile.
                _download(model, wanted, draft, progress)
                _install(model, wanted, draft)
    elif damaged_converted(model.folder):
        discard_converted(model.folder, but=_replacements(model, model.folder))


def _wanted(model: Model) -> list[ModelFile]:
    if model.archive:
        return [] if locate(model.name) and not folders.changed(model.folder) else [model.archive]
    sound = _replacements(model, model.folder)
    needed = (file for file in model.files if file.replaced_by not in sound)
    return [file for file in needed if not file.matches(model.folder / file.path)]


def _replacements(model: Model, folder: Path) -> set[str]:
    """The sound conversions there whose download has gone, so that they cannot be made again."""
    names = (file.replaced_by for file in model.files if file.is_replaced_in(folder))
    return {name for name in names if name and is_sound(folder / name)}


def _download(model: Model, files: list[ModelFile], draft: Path, progress: Progress) -> None:
    from host.models.download import DownloadError, UnreachableError, download

    total, done = sum(file.size for file in files), 0
    folders.check_room(draft, total + model.prepared_size, model.title)

    def report(arrived: int) -> None:
        progress(done + arrived, total)

    report(0)
    try:
        for file in files:
            download(file, draft / file.sha256, report)
            done += file.size
    except DownloadError as error:
        kind = OfflineError if isinstance(error, UnreachableError) else HostError
        raise kind(_cannot_fetch(model, str(error))) from error


def _cannot_fetch(model: Model, cause: str) -> str:
    again = "again" if model.subfolder else f"wordhost models fetch {model.name}"
    return f"Cannot fetch {model.title}, because {cause}: try {again} later, or {_by_hand(model)}."


def _install(model: Model, files: list[ModelFile], draft: Path) -> None:
    discard_converted(model.folder, but=_replacements(model, model.folder))
    for file in files:
        if file.unzip:
            unpacked = folders.unpack(draft / file.sha256, draft / "unpacked", model.title)
            folders.record_checksums(unpacked)
            folders.put_in_place(unpacked, model.folder)
        else:
            folders.put_in_place(draft / file.sha256, model.folder / file.path)


def _by_hand(model: Model) -> str:
    if model.archive:
        return f"unzip {model.archive.address} into {model.folder}"
    sources = {file.address.removesuffix(file.path) for file in model.files}
    if len(sources) == 1:
        return f"put {', '.join(model.contents)} from {sources.pop()} in {model.folder}"
    files = ", ".join(f"{file.address} as {file.path}" for file in model.files)
    return f"save {files} in {model.folder}"


def add(name: str, source: Path) -> Path:
    """Copy the model into the store. The source is left as it was."""
    model, draft = entry(name), paths.models() / _UNFINISHED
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
    """The source may be a copy from another store, with a conversion in place of a download."""
    top = folders.top_folder(folder)
    converted = _replacements(model, top)
    size = model.lasting_size if converted else model.size + model.prepared_size
    folders.check_room(target.parent, size, model.title)
    present = _files(folder)
    for file in model.files:
        if file.replaced_by and file.replaced_by in converted:
            (target / file.replaced_by).mkdir(parents=True)
            for path in (top / file.replaced_by).iterdir():
                shutil.copyfile(path, target / file.replaced_by / path.name)
            continue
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
    lasting = (file for file in model.files if not file.replaced_by)
    return all(any((name, file.size) in listing for name in _names(file)) for file in lasting)
