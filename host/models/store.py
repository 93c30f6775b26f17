"""Finding a model on this machine, and fetching it. Only `fetch` uses the network."""

from collections.abc import Callable
from pathlib import Path

from host.errors import HostError
from host.models import checksums
from host.models.catalogue import Model, ModelFile, entry
from host.models.conversion import damaged_converted, discard_converted
from host.models.folders import is_complete, put_in_place, scratch, staging, top_folder, unpack

Progress = Callable[[int, int], None]
"""Told the bytes so far and the bytes in all."""


def locate(name: str) -> Path | None:
    """The model's folder if all its files are there, however they came."""
    model = entry(name)
    try:
        folder = top_folder(model.folder) if model.archive else model.folder
    except OSError:
        return None
    return next((one for one in (model.folder, folder) if is_complete(model, one)), None)


def require(name: str) -> Path:
    if folder := locate(name):
        return folder
    model = entry(name)
    raise HostError(
        f"The model {model.title} is missing: run wordhost models fetch {name}, "
        f"or {_by_hand(model)}."
    )


def damaged(name: str) -> tuple[str, ...]:
    """The files in place whose checksums are wrong, converted ones too. It reads them all."""
    model = entry(name)
    if model.archive:
        return tuple(_damaged_unpacked(model))
    downloads = (file.path for file in _wanted(model) if (model.folder / file.path).exists())
    return (*downloads, *damaged_converted(model.folder))


def _damaged_unpacked(model: Model) -> list[str]:
    """A folder that was unpacked by hand has no checksums."""
    return checksums.changed(model.folder) if checksums.are_recorded(model.folder) else []


def fetch(name: str, progress: Progress | None = None) -> Path:
    """Download whatever is missing or damaged, and return the model's folder."""
    model = entry(name)
    if _wanted(model):
        with staging(model) as unfinished:
            # Another process may have done the work while this one waited.
            wanted = _wanted(model)
            total, done = sum(file.size for file in wanted), 0

            def report(arrived: int) -> None:
                if progress:
                    progress(done + arrived, total)

            for file in wanted:
                _fetch_file(model, file, unfinished, report)
                done += file.size
            if wanted:
                discard_converted(model.folder)
    elif damaged_converted(model.folder):
        discard_converted(model.folder)
    return require(name)


def _wanted(model: Model) -> list[ModelFile]:
    if model.archive:
        return [] if locate(model.name) and not _damaged_unpacked(model) else [model.archive]
    return [file for file in model.files if not file.matches(model.folder / file.path)]


def _fetch_file(
    model: Model, file: ModelFile, unfinished: Path, report: Callable[[int], None]
) -> None:
    from host.models.download import DownloadError, download

    part = unfinished / f"{file.path.replace('/', '-')}.part"
    try:
        download(file, part, report)
    except DownloadError as error:
        raise HostError(
            f"Cannot fetch {model.title}, because {error}: "
            f"try wordhost models fetch {model.name} later, or {_by_hand(model)}."
        ) from error
    if file.unzip:
        with scratch(unfinished) as folder:
            checksums.record(unpacked := unpack(part, folder / "unpacked"))
            put_in_place(unpacked, model.folder)
        part.unlink()
    else:
        put_in_place(part, model.folder / file.path)


def _by_hand(model: Model) -> str:
    if model.archive:
        return f"unzip {model.archive.address} into {model.folder}"
    sources = {file.address.removesuffix(file.path) for file in model.files}
    if len(sources) == 1:
        return f"put {', '.join(model.contents)} from {sources.pop()} in {model.folder}"
    files = ", ".join(f"{file.address} as {file.path}" for file in model.files)
    return f"save {files} in {model.folder}"
