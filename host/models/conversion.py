"""A model's converted files: made on first use, and kept beside the weights or instead."""

import contextlib
import shutil
from collections.abc import Callable, Container
from pathlib import Path

from host.errors import HostError
from host.models import folders
from host.models.catalogue import Model, catalogue

Converter = Callable[[Path, Path], None]
"""Given the model's folder, and an empty one to write in."""
_CONVERTED, _DRAFT = "onnx-*", ".converting"


def converted_folder(model: Path, version: int, convert: Converter) -> Path:
    """Made again if it is damaged: weights that are partly lost would load, and mishear."""
    target, draft = model / f"onnx-{version}", model / _DRAFT
    listed = catalogue().get(model.name)
    if not is_sound(target):
        title = f"the 8-bit form of {listed.title if listed else model.name}"
        with folders.staging(draft, title):
            if not is_sound(target):  # Another host may have done it meanwhile.
                if listed and not all((model / path).exists() for path in listed.contents):
                    raise damaged(model)
                discard_converted(model)
                folders.check_room(draft, listed.prepared_size if listed else 0, title)
                _convert(model, draft, convert)
                draft.rename(target)
    if listed:
        _delete_replaced(listed, target)
    return target


def is_outdated(model: Model) -> bool:
    """Whether it was converted, but has neither today's conversion nor the files to make that."""
    return any(model.folder.glob(_CONVERTED)) and not model.is_in(model.folder)


def damaged_converted(model: Path) -> list[str]:
    made = sorted(model.glob(_CONVERTED))
    return [f"{folder.name}/{name}" for folder in made for name in folders.changed(folder)]


def discard_converted(model: Path, but: Container[str] = ()) -> None:
    for folder in model.glob(_CONVERTED):
        if folder.name not in but:
            shutil.rmtree(folder, ignore_errors=True)


def damaged(model: Path) -> HostError:
    return HostError(f"The model in {model} is damaged: run wordhost models fetch {model.name}.")


def is_sound(folder: Path) -> bool:
    return (folder / folders.CHECKSUMS).exists() and not folders.changed(folder)


def _delete_replaced(model: Model, conversion: Path) -> None:
    """What is reached through a link is the user's own. A read-only store keeps its files too."""
    folder = conversion.parent
    replaced = [folder / file.path for file in model.files if file.replaced_by == conversion.name]
    own = [path for path in replaced if path.exists() and not path.is_symlink()]
    if own and folder == model.folder and not folder.is_symlink():
        with contextlib.suppress(HostError), folders.staging(folder / _DRAFT, model.title):
            # A damaged download is the only sign that what was made from it may be wrong.
            if all(file.matches(folder / file.path) for file in model.files):
                for path in own:
                    path.unlink()


def _convert(model: Path, draft: Path, convert: Converter) -> None:
    from safetensors import SafetensorError

    try:
        convert(model, draft)
    except (SafetensorError, KeyError, ValueError) as error:
        raise damaged(model) from error
    folders.record_checksums(draft)
