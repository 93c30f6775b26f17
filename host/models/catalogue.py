"""The catalogue: one file in `models/` for each model, saying where its files come from."""

import os
import re
import sys
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path

from host.errors import HostError
from host.models.folders import CHECKSUMS, sha256
from host.system import paths

SECOND_OPINION = "whisper-small-en"
"""The one default model that a setting can decline."""

_HUB = "https://huggingface.co"


@dataclass(frozen=True)
class ModelFile:
    path: str
    """Where it goes inside the model's folder; for an archive, only its name."""
    url: str
    size: int
    sha256: str
    unzip: bool = False
    holds: tuple[str, ...] = ()
    """For an archive: files inside its top folder by which the unpacked model is known."""
    replaced_by: str | None = None
    """The folder of the conversion that, once it is whole, is kept instead of this file."""

    @property
    def address(self) -> str:
        """The URL, moved to the user's mirror of the model hub if they have named one."""
        mirror = os.environ.get("HF_ENDPOINT")
        if mirror and self.url.startswith(f"{_HUB}/"):
            return mirror.rstrip("/") + self.url.removeprefix(_HUB)
        return self.url

    @property
    def addresses(self) -> list[str]:
        """Some mirrors keep only the main branch. The checksum still holds the file to its pin."""
        on_main = re.sub(r"/resolve/[0-9a-f]{40}/", "/resolve/main/", self.address)
        return list(dict.fromkeys((self.address, on_main)))

    def matches(self, file: Path) -> bool:
        return sha256(file) == self.sha256

    def is_replaced_in(self, folder: Path) -> bool:
        """Whether it has gone from the model's folder, and left its conversion."""
        if self.replaced_by is None or (folder / self.path).exists():
            return False
        return (folder / self.replaced_by / CHECKSUMS).exists()


@dataclass(frozen=True)
class Model:
    name: str
    title: str
    purpose: str
    licence: str
    credit: str
    default: bool
    """In the file, this may be the one platform on which it is."""
    files: tuple[ModelFile, ...]
    prepared_size: int = 0
    """The most bytes that unpacking or converting it writes."""
    subfolder: str = ""

    @property
    def folder(self) -> Path:
        return paths.models() / self.subfolder / self.name

    @property
    def original(self) -> "Model":
        """A second copy, which stays as it was published."""
        files = tuple(replace(file, replaced_by=None) for file in self.files)
        return replace(self, files=files, subfolder="originals")

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def megabytes(self) -> int:
        return max(1, round(self.size / 1e6))

    @property
    def lasting_size(self) -> int:
        """The bytes that stay on the disk once it is prepared."""
        kept = (file for file in self.files if not (file.replaced_by or file.unzip))
        return self.prepared_size + sum(file.size for file in kept)

    @property
    def archive(self) -> ModelFile | None:
        """The one zip file that is the whole model, if it comes that way."""
        return next((file for file in self.files if file.unzip), None)

    @property
    def contents(self) -> tuple[str, ...]:
        """The files that its folder must have, until a conversion replaces them."""
        return self.archive.holds if self.archive else tuple(file.path for file in self.files)

    def is_in(self, folder: Path) -> bool:
        try:
            gone = {file.path for file in self.files if file.is_replaced_in(folder)}
            return all((folder / path).stat().st_size for path in self.contents if path not in gone)
        except OSError:
            return False


def catalogue() -> dict[str, Model]:
    return {path.stem: _read(path) for path in sorted(paths.shipped("models").glob("*.toml"))}


def defaults(second_opinion: bool, engine: str | None = None) -> list[str]:
    """What set-up fetches. What play can best do without comes last, in case room runs out."""
    usual = [name for name, model in catalogue().items() if model.default]
    declined = SECOND_OPINION if engine == "vosk" or not second_opinion else None
    return sorted((one for one in usual if one != declined), key=lambda one: one == SECOND_OPINION)


def entry(name: str) -> Model:
    known = catalogue()
    if name not in known:
        raise HostError(f"There is no model called {name}; the models are {', '.join(known)}.")
    return known[name]


def _read(path: Path) -> Model:
    table = tomllib.loads(path.read_text(encoding="utf-8"))
    files = [file | {"holds": tuple(file.get("holds", ()))} for file in table.pop("files")]
    table["default"] = table["default"] in (True, sys.platform)
    return Model(path.stem, files=tuple(ModelFile(**file) for file in files), **table)
