"""Where things are kept: the user's files, the models, and the data that ships with us."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]


def home() -> Path:
    """The folder for saves, settings, records and a table's own packs. It may not exist yet."""
    return _from_environment("WORDHOST_HOME") or platformdirs.user_data_path("wordhost", False)


def models() -> Path:
    """The folder for downloaded models. It may not exist yet."""
    default = platformdirs.user_data_path("wordhost", False) / "models"
    return _from_environment("WORDHOST_MODELS") or default


def shipped(name: str) -> Path:
    """`grammars`, `models` or `packs`: inside the package in a wheel, beside it in a clone."""
    in_wheel = _PACKAGE / "shipped" / name
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / name


def _from_environment(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None
