"""A model's converted files: made on first use, and kept beside the weights."""

import shutil
from collections.abc import Callable
from pathlib import Path

from host.errors import HostError
from host.models import folders
from host.models.catalogue import catalogue

Converter = Callable[[Path, Path], None]
"""Given the model's folder, and an empty one to write in."""
_CONVERTED = "onnx-*"


def converted_folder(model: Path, version: int, convert: Converter) -> Path:
    """Made again if it is damaged: weights that are partly lost would load, and mishear."""
    target, draft = model / f"onnx-{version}", model / ".converting"
    if not _is_sound(target):
        listed = catalogue().get(model.name)
        title = f"the 8-bit form of {listed.title if listed else model.name}"
        with folders.staging(draft, title):
            if not _is_sound(target):  # Another host may have done it meanwhile.
                discard_converted(model)
                folders.check_room(draft, listed.prepared_size if listed else 0, title)
                _convert(model, draft, convert)
                draft.rename(target)
    return target


def damaged_converted(model: Path) -> list[str]:
    made = sorted(model.glob(_CONVERTED))
    return [f"{folder.name}/{name}" for folder in made for name in folders.changed(folder)]


def discard_converted(model: Path) -> None:
    for folder in model.glob(_CONVERTED):
        shutil.rmtree(folder, ignore_errors=True)


def damaged(model: Path) -> HostError:
    return HostError(f"The model in {model} is damaged: run wordhost models fetch {model.name}.")


def _is_sound(folder: Path) -> bool:
    return (folder / folders.CHECKSUMS).exists() and not folders.changed(folder)


def _convert(model: Path, draft: Path, convert: Converter) -> None:
    from safetensors import SafetensorError

    try:
        convert(model, draft)
    except (SafetensorError, KeyError, ValueError) as error:
        raise damaged(model) from error
    folders.record_checksums(draft)
