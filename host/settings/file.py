"""The settings file: TOML, read forgivingly, and written without disturbing what people wrote."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomlkit
from filelock import FileLock
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Table

from host.english.text import printable
from host.errors import HostError
from host.settings.options import Each, Option, Text, normal_key
from host.system.files import read_stored, write_atomically

VERSION = 1
MAX_BYTES = 64 * 1024
_LOCK_SECONDS = 5
_LOOSE_ENTRY = re.compile(r"([^=:]+)[=:]\s*(.*)")
_QUOTES = "\"'\u201c\u201d\u2018\u2019"


def read(path: Path, options: Mapping[str, Option[Any]]) -> tuple[dict[str, Any], list[str]]:
    """The entries, and a sentence for each line that could not be read."""
    document, unread = _load(path, options)
    entries = {normal_key(name): value for name, value in document.unwrap().items()}
    entries.pop("version", None)
    return entries, [f"Line {number} of {path.name} is not NAME = VALUE." for number in unread]


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """For reading and then writing, while another host may be doing the same."""
    try:
        with FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
            yield
    except OSError as error:
        raise HostError(f"Cannot write {path}: {error.strerror or 'it is in use'}.") from error


def write(path: Path, options: Mapping[str, Option[Any]], key: str, value: object) -> None:
    """While it is `locked`. None removes the setting."""
    document, _ = _load(path, options)
    names = {normal_key(name): name for name in document}
    document[names.get("version", "version")] = VERSION
    if value is None:
        document.pop(names.get(key, key), None)
    else:
        document[names.get(key, key)] = value
    write_atomically(path, tomlkit.dumps(document))


def _load(path: Path, options: Mapping[str, Option[Any]]) -> tuple[tomlkit.TOMLDocument, list[int]]:
    text = read_stored(path, MAX_BYTES, VERSION)
    try:
        document, unread = tomlkit.parse(text), list[int]()
    except (TOMLKitError, ValueError, RecursionError):
        document, unread = _salvage(text)
    _lift_strays(document, options)
    return document, unread


def _lift_strays(document: tomlkit.TOMLDocument, options: Mapping[str, Option[Any]]) -> None:
    """To TOML, a setting added at the foot of the file is a part of the last table."""
    for heading, table in list(document.items()):
        if not isinstance(table, Table):
            continue
        owner = options.get(normal_key(heading))
        strays = {
            name: value
            for name, value in table.unwrap().items()
            if normal_key(name) in (*options, "version")
            and not (isinstance(owner, Each) and _is_an_entry(owner, name, value))
        }
        for name in strays:
            del table[name]
        if strays and not table and not owner:
            del document[heading]
        names = {normal_key(name): name for name in document}
        for name, value in strays.items():
            document[names.get(normal_key(name), name)] = value


def _is_an_entry(owner: Each, name: str, value: object) -> bool:
    """Where any text will do as a value, only a capital tells a player from a setting."""
    return owner.takes(name, value) and not (isinstance(owner.entry, Text) and name.islower())


def _salvage(text: str) -> tuple[tomlkit.TOMLDocument, list[int]]:
    """Takes the file a line at a time, so that a missing quote costs nothing else."""
    document = tomlkit.document()
    section: Any = document
    unread = []
    for number, row in enumerate(map(printable, text.split("\n")), 1):
        if row.startswith("[") and row.endswith("]"):
            document[row.strip("[] ")] = section = tomlkit.table()
        elif not row.startswith(("#", ";")) and (entry := _LOOSE_ENTRY.fullmatch(row)):
            section[entry[1].strip(_QUOTES + " ")] = _loose_value(entry[2])
        elif row and not row.startswith("```"):
            section.add(tomlkit.comment(row.lstrip("#; ")))
            # Words above the first setting are a title.
            if document and not row.startswith(("#", ";")):
                unread.append(number)
    return document, unread


def _loose_value(text: str) -> object:
    text = text.rstrip(",;. ")
    try:
        return tomlkit.parse(f"value = {text}").unwrap()["value"]
    except (TOMLKitError, ValueError, RecursionError):
        return text.partition(" #")[0].strip(_QUOTES + " ")
