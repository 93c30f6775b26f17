"""`wordhost models`: list, fetch or add models."""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from host import models
from host.cli.upgrade import upgrade_home
from host.errors import HostError
from host.models.catalogue import entry
from host.models.conversion import is_outdated
from host.settings import Settings
from host.system import paths

_SECONDS_BETWEEN_LINES = 5.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="show each model and whether it is in place (the default)")
    fetch = actions.add_parser("fetch", help="download what is missing or damaged")
    fetch.add_argument("names", nargs="*", metavar="NAME", help="default: those that play uses")
    fetch.set_defaults(run=lambda arguments: fetch_models(arguments.names or wanted_models()))
    add = actions.add_parser("add", help="copy a model from a folder or a zip file")
    add.add_argument("name", nargs="?", metavar="NAME", help="default: told from the contents")
    add.add_argument("source", type=Path, metavar="FOLDER_OR_ZIP")
    add.set_defaults(run=_add)


def run(arguments: argparse.Namespace) -> None:
    """Lists them, which is the default action."""
    print(f"Models are kept in {paths.models()}.")
    wanted = wanted_models()
    for name, model in models.catalogue().items():
        absent = "missing" if name in wanted else "optional, not fetched"
        status = "in place" if models.locate(name) else absent
        if is_outdated(model):
            status = f"out of date; run wordhost models fetch {name}"
        if models.damaged(name):
            status = f"damaged; run wordhost models fetch {name}"
        size = f"{model.megabytes} MB"
        if any(file.replaced_by for file in model.files):
            size += f" to download and {round(model.lasting_size / 1e6)} MB to keep"
        print(f"{name}: {status}. {model.title}, {size}, {model.licence}. It {model.purpose}.")


class ProgressLines:
    """A line at each tenth, and seldom. A screen reader would read out every redraw of a bar."""

    def __init__(self, model: models.Model, clock: Callable[[], float] = time.monotonic) -> None:
        self._model = model
        self._clock = clock
        self._said_at: float | None = None
        self._tenths = 0

    def __call__(self, done: int, total: int) -> None:
        now, tenths = self._clock(), 10 * done // total
        if self._said_at is None:
            _note(f"Fetching {self._model.title}, {max(1, round(total / 1e6))} MB.")
        elif self._tenths < tenths < 10 and now - self._said_at >= _SECONDS_BETWEEN_LINES:
            _note(f"{10 * tenths} percent.")
        else:
            return
        self._said_at, self._tenths = now, tenths


def wanted_models() -> list[str]:
    """Those that play uses, with the remembered settings."""
    upgrade_home(paths.home())  # The set-up script asks before any command has run.
    settings = Settings(path=paths.home() / "settings.toml")
    return models.defaults(settings.second_opinion, settings.engine)


def fetch_models(names: Sequence[str]) -> int:
    """Say the size, fetch and prepare each, and return the exit status."""
    named = [entry(name) for name in names]
    _announce([model for model in named if not models.locate(model.name)])
    status, offline = 0, False
    for model in named:
        try:
            models.fetch(model.name, ProgressLines(model), offline)
            _prepare(model.name)
            _note(f"{model.title} is in place.")
        except HostError as error:
            # A refusal is no reason to go without the others; each would wait for a lost network.
            offline |= isinstance(error, models.OfflineError)
            _note(str(error))
            status = 2
    return status


def _announce(missing: Sequence[models.Model]) -> None:
    for model in filter(is_outdated, missing):
        _note(f"This version of wordhost prepares {model.title} anew, so it must be fetched again.")
    if missing:
        most = kept = 0
        for model in missing:  # Each gives up its download before the next is fetched.
            most = max(most, kept + model.size + model.prepared_size)
            kept += model.lasting_size
        download = sum(model.megabytes for model in missing)
        disk, stays = round(most / 1e6), round(kept / 1e6)
        later = f" at first, and {stays} MB from then on" if stays < disk else ""
        _note(f"There is {download} MB to download, which needs {disk} MB of disk{later}.")
    for model in missing:
        if model.name == models.SECOND_OPINION:
            _note(
                f"{model.title} helps with free answers. It is {model.megabytes} MB to download, "
                f"and {round(model.lasting_size / 1e6)} MB stays. To play without "
                "it, press Control C and run wordhost settings second_opinion=off."
            )


def _add(arguments: argparse.Namespace) -> None:
    source = arguments.source.expanduser()
    name = arguments.name or models.identify(source)
    folder = models.add(name, source)
    _prepare(name)
    _note(f"{entry(name).title} is in place, in {folder}.")


def _prepare(name: str) -> None:
    """At once, before the next download takes the room that was found for this."""
    from host import recognition
    from host.referee.large_model import LARGE_MODEL, prepare

    recognition.prepare(name)
    if name == LARGE_MODEL:
        _note("Preparing it, which takes a minute.")
        prepare()


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
