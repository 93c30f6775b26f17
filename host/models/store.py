"""Finding a model on this machine, and fetching it. Only `fetch` uses the network."""

from collections.abc import Callable
from pathlib import Path

from host.errors import HostError
from host.models import folders
from host.models.catalogue import Model, ModelFile, entry
from host.models.conversion import damaged_converted, discard_converted
from host.system import paths

Progress = Callable[[int, int], None]
"""Told the bytes so far and the bytes in all."""
UNFINISHED = ".unfinished"


class OfflineError(HostError):
    pass


def locate(name: str) -> Path | None:
    """The model's folder if all its files are there, however they came."""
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
    raise HostError(f"The model {model.title} is missing: run {command}, or {_by_hand(model)}.")


def damaged(name: str) -> tuple[str, ...]:
    """The files in place whose checksums are wrong, converted ones too. It reads them all."""
    model = entry(name)
    if model.archive:
        return tuple(folders.changed(model.folder))
    downloads = (file.path for file in _wanted(model) if (model.folder / file.path).exists())
    return (*downloads, *damaged_converted(model.folder))


def fetch(name: str, progress: Progress = lambda done, total: None, offline: bool = False) -> Path:
    """Download whatever is missing or damaged, if there is room to prepare it too.

    A caller that has had an `OfflineError` says `offline`, and gets the next without the wait.
    """
    model, draft = entry(name), paths.models() / UNFINISHED
    if _wanted(model):
        if offline:
            raise OfflineError(_cannot_fetch(model, "there is no connection"))
        with folders.staging(draft, model.title):
            if wanted := _wanted(model):  # Another process may have done it meanwhile.
                _download(model, wanted, draft, progress)
                _install(model, wanted, draft)
    elif damaged_converted(model.folder):
        discard_converted(model.folder)
    return require(name)


def _wanted(model: Model) -> list[ModelFile]:
    if model.archive:
        return [] if locate(model.name) and not folders.changed(model.folder) else [model.archive]
    return [file for file in model.files if not file.matches(model.folder / file.path)]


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
    return (
        f"Cannot fetch {model.title}, because {cause}: "
        f"try wordhost models fetch {model.name} later, or {_by_hand(model)}."
    )


def _install(model: Model, files: list[ModelFile], draft: Path) -> None:
    discard_converted(model.folder)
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
