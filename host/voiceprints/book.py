"""The voices that the host has learnt, by name. They stay in memory unless the table asks."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from host.english.text import fold
from host.errors import HostError
from host.voiceprints.voiceprint import Voiceprint, merged, read_voices, write_voices

_RECENT = 40
"""Samples kept for each name, so that a voice is followed as it tires or moves."""
_KNOWN, _WELL_KNOWN = 1.2, 3.5
"""In weight: two short answers or a sentence, and three times that."""
_FROM_ANOTHER_EVENING = 4.0
"""The most weight of a remembered voice. The room and the seat may have changed."""


@dataclass(frozen=True, eq=False)
class VoiceSample:
    voiceprint: Voiceprint
    stands: Callable[[], bool]
    """False while the move that it came with is undone."""


class VoiceBook:
    def __init__(self, path: Path | None = None) -> None:
        self.problems: list[str] = []
        self._path = path
        self._samples: defaultdict[str, list[VoiceSample]] = defaultdict(list)
        try:
            for name, one in read_voices(path).items() if path else ():
                self.learn(name, Voiceprint(one.values, min(one.weight, _FROM_ANOTHER_EVENING)))
        except HostError as error:
            self.problems.append(str(error))

    def learn(
        self, name: str, voiceprint: Voiceprint, stands: Callable[[], bool] = lambda: True
    ) -> None:
        """If it was learnt as somebody else's, it is moved."""
        for samples in self._samples.values():
            samples[:] = [one for one in samples if one.voiceprint is not voiceprint]
        self._samples[fold(name)].append(VoiceSample(voiceprint, stands))
        del self._samples[fold(name)][:-_RECENT]

    def rename(self, old: str, new: str) -> None:
        """The old name keeps the voice too, in case this is undone. Raises HostError."""
        self._samples[fold(new)] = list(self._samples[fold(old)] or self._samples[fold(new)])
        if self._path and not self.problems and fold(old) in (kept := read_voices(self._path)):
            write_voices(self._path, {fold(new): kept[fold(old)]} | kept)

    def knows(self, name: str) -> bool:
        return sum(one.weight for one in self._voiceprints(name)) >= _KNOWN

    def knows_well(self, name: str) -> bool:
        return sum(one.weight for one in self._voiceprints(name)) >= _WELL_KNOWN

    def chances(self, voiceprint: Voiceprint, people: Collection[str]) -> dict[str, float]:
        """That it is the voice of each of these, where theirs is known."""
        known = {name: merged(self._voiceprints(name)) for name in people if self.knows(name)}
        if not known:
            return {}
        from host.voiceprints.matching import chances  # Typed play starts sooner without NumPy.

        return chances(voiceprint, known, len(people) - len(known))

    def remember(self, people: Collection[str]) -> None:
        """Adds these people's voices to the file. Raises HostError if that cannot be done."""
        if self._path:
            voices = {fold(n): merged(self._voiceprints(n)) for n in people if self.knows(n)}
            write_voices(self._path, read_voices(self._path) | voices)

    def forget(self) -> None:
        """Erases every voice. Raises HostError if the file cannot be removed."""
        self._samples.clear()
        if self._path:
            try:
                self._path.unlink(missing_ok=True)
            except OSError as error:
                raise HostError(f"Cannot remove {self._path}: {error.strerror}.") from error

    def _voiceprints(self, name: str) -> list[Voiceprint]:
        return [one.voiceprint for one in self._samples[fold(name)] if one.stands()]
