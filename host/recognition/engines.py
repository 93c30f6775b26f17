"""The engines that there are, and choosing one."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from host import models
from host.errors import HostError
from host.recognition.transcript import Engine


@dataclass(frozen=True)
class _Entry:
    model: str
    library: str
    load: Callable[[Path], Engine]
    second_opinion: str | None = None
    """A larger model, which play can do without."""


def _whisper(folder: Path) -> Engine:
    from host.recognition.whisper.engine import Whisper

    return Whisper(folder)


def _vosk(folder: Path) -> Engine:
    from host.recognition.vosk.decoder import Decoder
    from host.recognition.vosk.engine import Vosk

    return Vosk(Decoder(folder))


# In order of preference.
_ENGINES = {
    "whisper": _Entry("whisper-base", "onnxruntime", _whisper, models.SECOND_OPINION),
    "vosk": _Entry("vosk-small-en", "vosk", _vosk),
}


def installed_engines() -> tuple[str, ...]:
    """The engines whose library and model are both here."""
    return tuple(
        name
        for name, entry in _ENGINES.items()
        if find_spec(entry.library) and models.locate(entry.model)
    )


def check_name(name: str) -> None:
    if name not in _ENGINES:
        raise HostError(f"There is no engine called {name}; choose {' or '.join(_ENGINES)}.")


def choose(name: str | None) -> tuple[str, Callable[[], Engine]]:
    """An engine's name and the slow call that loads it; with no name, the best one installed."""
    name = name or next(iter((*installed_engines(), *_ENGINES)))
    check_name(name)
    entry = _ENGINES[name]
    if not find_spec(entry.library):
        raise HostError(f"The {name} engine needs the {entry.library} package, which is missing.")
    folder = models.require(entry.model)
    return name, lambda: entry.load(folder)


def second_opinion(name: str) -> str | None:
    return _ENGINES[name].second_opinion


def prepare(model: str) -> None:
    """If this model needs converting, do that now, so that the first game need not wait."""
    whisper = _ENGINES["whisper"]
    if model in (whisper.model, whisper.second_opinion):
        from host.recognition.whisper.network import converted

        converted(models.require(model))
