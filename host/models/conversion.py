"""A model's converted files: made on first use, and kept beside the weights."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from host.errors import HostError

Converter = Callable[[Path, Path], None]
"""Given the model's folder, and an empty one to write in."""


def converted_folder(model: Path, name: str, convert: Converter) -> Path:
    target = model / name
    if not target.is_dir():
        try:
            with FileLock(model / ".converting.lock"):
                if not target.is_dir():  # Another host may have done it meanwhile.
                    _convert(model, target, convert)
        except OSError as error:
            raise HostError(f"Cannot prepare the model in {model}: {error.strerror}.") from error
    return target


def damaged(model: Path) -> HostError:
    return HostError(f"The model in {model} is damaged: run wordhost models fetch {model.name}.")


def _convert(model: Path, target: Path, convert: Converter) -> None:
    from safetensors import SafetensorError

    draft = model / ".converting"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        convert(model, draft)
        draft.rename(target)
    except (SafetensorError, KeyError, ValueError) as error:
        raise damaged(model) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
