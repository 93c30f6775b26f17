"""Tries each thing that play depends on, and says what is wrong and the cure."""

from collections.abc import Iterator
from contextlib import closing

from host.doctor import devices, speech, storage
from host.doctor.finding import Finding
from host.settings import Settings
from host.synthesis import Voice
from host.system import windows

__all__ = ["Finding", "examine"]


def examine(settings: Settings) -> Iterator[Finding]:
    """One finding at a time, since some take seconds."""
    if windows.lacks_runtime():
        yield Finding("Windows", windows.RUNTIME_CURE, problem=True)
    yield from devices.check(settings)
    with closing(Voice(settings.voice)) as voice:
        yield from speech.check_voice(voice)
        yield from storage.check_models(settings)
        yield from speech.check_engines(voice, settings.engine)
    yield from storage.check_home(settings)
