"""A model's converted files: made on first use, and kept beside the weights."""

import shutil
from collections.abc import Callable
from pathlib import Path

from host.errors import HostError
from host.models import checksums

Converter = Callable[[Path, Path], None]
"""Given the model's folder, and an empty one to write in."""
_CONVERTED = "onnx-*"


def converted_folder(model: Path, version: int, convert: Converter) -> Path:
    """Made again if it is damaged: weights that are partly lost would load, and mishear."""
    from filelock import FileLock

    target = model / f"onnx-{version}"
    if checksums.changed(target):
        try:
            with FileLock(model / ".converting.lock"):
                if checksums.changed(target):  # Another host may have done it meanwhile.
                    discard_converted(model)
                    _convert(model, target, convert)
        except OSError as error:
            raise HostError(f"Cannot prepare the model in {model}: {error.strerror}.") from error
    return target


def damaged_converted(model: Path) -> list[str]:
    folders = filter(checksums.are_recorded, sorted(model.glob(_CONVERTED)))
    return [f"{folder.name}/{name}" for folder in folders for name in checksums.changed(folder)]


def discard_converted(model: Path) -> None:
    for folder in model.glob(_CONVERTED):
        shutil.rmtree(folder, ignore_errors=True)


def damaged(model: Path) -> HostError:
    return HostError(f"The model in {model} is damaged: run wordhost models fetch {model.name}.")


def _convert(model: Path, target: Path, convert: Converter) -> None:
    from safetensors import SafetensorError

    draft = model / ".converting"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        convert(model, draft)
        checksums.record(draft)
        draft.rename(target)
    except (SafetensorError, KeyError, ValueError) as error:
        raise damaged(model) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
