"""The packs that can be played by name: the shipped ones, and those a table has added."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from host.english.text import fold, printable
from host.errors import HostError
from host.packs.ambiguity import Chooser, never_guess
from host.packs.layout import lay_out
from host.packs.pack import PLACES, Category, Pack, label_key
from host.packs.reading import MAX_BYTES, plain_form, read_categories
from host.system import paths
from host.system.files import write_atomically

DEFAULT_PACK = "everyday"
_SUFFIXES = (".txt", ".xlsx", ".csv", ".tsv", ".json")

unconverted: dict[Path, tuple[Category, ...]] = {}
"""The readings of old packs that could not be stored, as on a full disk."""


def pack_names() -> tuple[str, ...]:
    """The default, then the other shipped packs, then the table's own."""
    return tuple(_shipped_files() | added_files())


def is_shipped(name: str) -> bool:
    return name.strip().casefold() in _shipped_files()


def load_pack(name_or_path: str) -> Pack:
    """A pack by name or from a file, filled from the default if it is short."""
    name, own = own_categories(name_or_path)
    return Pack(name, filled(own))


def filled(own: Sequence[Category]) -> tuple[tuple[Category, ...], ...]:
    """The nine cards: as many of these as fit, in this order, and then the default's."""
    return lay_out(tuple(own[:PLACES]), _shipped(DEFAULT_PACK))


def own_categories(
    name_or_path: str, choose: Chooser = never_guess
) -> tuple[str, tuple[Category, ...]]:
    """A pack's name and the categories that it has before any filling."""
    name = name_or_path.strip().casefold()
    if name in _shipped_files():
        return name, _shipped(name)
    path = added_files().get(name) or _file(name_or_path)
    return printable(path.stem), _table_pack(path, choose)


def find_category(label: str) -> Category | None:
    """The category of that name, with the answers that every pack lists for it."""
    key = label_key(label)
    found = [shipped_index()[key]] if key in shipped_index() else []
    for path in added_files().values():
        with suppress(OSError):
            status = path.stat()
            index = _added_index(path, status.st_mtime_ns, status.st_size)
            found += [index[key]] if key in index else []
    if not found:
        return None
    answers = dict.fromkeys(answer for category in found for answer in category.answers)
    return replace(found[0], answers=tuple(answers))


def add_pack(
    file: str, name: str | None = None, overwrite: bool = False, choose: Chooser = never_guess
) -> Path:
    """Keep a pack file's categories in the plain form, to be played by name, and say where."""
    source = _file(file)
    name = "-".join(re.findall(r"[^\W_]+", fold(source.stem if name is None else name)))
    if not name:
        raise HostError("A pack's name needs a letter or a digit; give one with --name.")
    if name in _shipped_files():
        raise HostError(f"A pack called {name} comes with wordhost; give another with --name.")
    old = added_files().get(name)
    target = paths.home() / "packs" / f"{name}.txt"
    try:
        in_place = old is not None and old.exists() and old.samefile(source)
        if old and not (overwrite or in_place):
            raise HostError(f"There is already a pack called {name}; use --name or --replace.")
        store(read_categories(source, choose), target, old, keep=in_place)
    except OSError as error:
        raise HostError(f"Cannot write {target}: {error.strerror}.") from error
    return target


def store(categories: Sequence[Category], target: Path, old: Path | None, keep: bool) -> None:
    """In place of `old`, which may be kept as an original. Raises OSError."""
    text = plain_form(categories).encode()
    if len(text) > MAX_BYTES:
        raise HostError(
            f"As plain text, the pack is larger than the limit of {MAX_BYTES // 1024} KB."
        )
    for file in filter(Path.exists, {old, target} if old and keep else ()):
        keep_original(file)
    write_atomically(target, text)
    if old and old.exists() and not old.samefile(target):
        old.unlink()


def keep_original(file: Path) -> str:
    """Copies it to NAME.original, but never over another, and gives that name. Raises OSError."""
    data, copy = file.read_bytes(), file.with_name(f"{file.name}.original")
    while copy.exists() and copy.read_bytes() != data:
        copy = copy.with_name(f"{copy.name}.original")
    write_atomically(copy, data)
    return copy.name


def added_files() -> dict[str, Path]:
    files = _files_in(paths.home() / "packs")
    return {name: path for name, path in files.items() if name not in _shipped_files()}


def _file(name_or_path: str) -> Path:
    with suppress(OSError, RuntimeError, ValueError):
        path = Path(name_or_path).expanduser()
        if path.is_file():
            return path
        if path.parent == paths.home() / "packs" and path.with_suffix(".txt").is_file():
            return path.with_suffix(".txt")  # A setting may name a pack as it was before `store`.
    names = ", ".join(pack_names())
    raise HostError(f'There is no pack or file called "{name_or_path[:200]}"; packs are {names}.')


def _table_pack(path: Path, choose: Chooser = never_guess) -> tuple[Category, ...]:
    """A category with no answers borrows those of a shipped one of the same name."""
    known = shipped_index()
    categories = []
    for category in unconverted.get(path) or read_categories(path, choose):
        same = None if category.answers else known.get(label_key(category.label))
        if same:
            category = Category(category.label, same.answers, same.surnames or category.surnames)
        categories.append(category)
    return tuple(categories)


def _files_in(folder: Path) -> dict[str, Path]:
    try:
        files = sorted(folder.iterdir())
    except OSError:
        return {}
    return {
        path.stem.casefold(): path
        for path in files
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")
    }


@cache
def _shipped_files() -> dict[str, Path]:
    files = _files_in(paths.shipped("packs"))
    return {DEFAULT_PACK: files[DEFAULT_PACK]} | files


@cache
def _shipped(name: str) -> tuple[Category, ...]:
    return read_categories(_shipped_files()[name])


@cache
def shipped_index() -> Mapping[str, Category]:
    return {label_key(each.label): each for name in _shipped_files() for each in _shipped(name)}


@lru_cache(maxsize=64)
def _added_index(path: Path, _modified: int, _size: int) -> Mapping[str, Category]:
    """The time and size are here so that an edited file misses the cache."""
    # A damaged pack is reported when it is listed or played, not in another pack's game.
    with suppress(HostError):
        return {label_key(category.label): category for category in _table_pack(path)}
    return {}
