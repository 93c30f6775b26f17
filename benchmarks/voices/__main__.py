"""How often the host names who spoke: python -m benchmarks.voices MANIFEST

Four people sit round one room, and move their heads between phrases. The host learns from three
phrases of 2.5 s each, and is then given calls of 1 s, cut from recordings that it has not heard.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from host.audio.sound import Samples
from host.policy import Attribution
from host.voiceprints import VoiceBook, Voiceprint
from training.speech import manifest, rooms
from training.speech.manifest import Clip
from training.voices.calls import PrintTaker, stretch

TABLES = {
    "Adults": ("an4",) * 4,
    "Two adults, two children": ("adult", "adult", "child", "child"),
}
_SEATS, _HEADS = 4, 3
_PHRASES, _PLAYED_CLIPS, _CALLS_PLAYED = 3, 4, 10
_LETTER_SECONDS = 0.4


class Player:
    def __init__(self, clips: list[Clip], seat: Sequence[Samples], taker: PrintTaker, seed: int):
        self.name, self._seat, self._taker = clips[0].speaker, seat, taker
        self._dice = np.random.default_rng(seed)
        self.clips = [clips[at] for at in self._dice.permutation(len(clips))]

    def says(self, clips: Sequence[Clip], seconds: float) -> list[Voiceprint | None]:
        dice = self._dice
        heads = (self._seat[at] for at in dice.integers(_HEADS, size=len(clips)))
        calls = (stretch(clip.samples, seconds, dice) for clip in clips)
        heard = (
            rooms.from_a_seat(call, head, dice) for call, head in zip(calls, heads, strict=True)
        )
        return [self._taker.voiceprint(one) for one in heard]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--speakers", choices=("held-out", "tuning"), default="held-out")
    parser.add_argument("--tables", type=int, default=40)
    arguments = parser.parse_args()
    print("| Table | Measure | Calls | Named rightly / wrongly / own voice ruled out |")
    print("| --- | --- | --- | --- |")
    for title, groups in TABLES.items():
        marks = defaultdict(list)
        for players in _tables(arguments.manifest, arguments.speakers, groups, arguments.tables):
            for measure, name, found in _play(players):
                wrong = found.name not in (None, name)
                marks[measure].append((found.name == name, wrong, found.rules_out(name)))
        for measure, rows in marks.items():
            shares = " / ".join(f"{share:.1f}" for share in 100 * np.mean(rows, axis=0))
            print(f"| {title} | {measure} | {len(rows)} | {shares} |", flush=True)


def _tables(path: Path, split: str, groups: Sequence[str], count: int) -> Iterator[list[Player]]:
    dice, taker = np.random.default_rng(0), PrintTaker()
    by_speaker: dict[tuple[str, str], list[Clip]] = defaultdict(list)
    for clip in manifest.clips(path, split):
        by_speaker[clip.kind, clip.speaker].append(clip)
    heads = manifest.responses(path)
    if split == manifest.TUNING:
        heads = [rooms.made_up_response(dice) for _ in heads]
    seats = [heads[at : at + _HEADS] for at in range(0, len(heads), _HEADS)]
    for table in range(count):
        free = [list(by_speaker)[at] for at in dice.permutation(len(by_speaker))]
        chosen = [free.pop([kind for kind, _ in free].index(group)) for group in groups]
        room = [seats[(table * _SEATS + at) % len(seats)] for at in dice.permutation(_SEATS)]
        yield [
            Player(by_speaker[who], seat, taker, dice.integers(1 << 30))
            for who, seat in zip(chosen, room, strict=True)
        ]


def _play(players: Sequence[Player]) -> Iterator[tuple[str, str, Attribution]]:
    book, names = VoiceBook(), [player.name for player in players]

    def learn(player: Player, clips: Sequence[Clip], seconds: float) -> None:
        for voiceprint in filter(None, player.says(clips, seconds)):
            book.learn(player.name, voiceprint)

    def calls(measure: str, first: int, seconds: float) -> Iterator[tuple[str, str, Attribution]]:
        for player in players:
            for call in player.says(player.clips[first:], seconds):
                yield measure, player.name, Attribution(book.chances(call, names) if call else {})

    for player in players:
        learn(player, player.clips[:_PHRASES], 2.5)
    yield from calls("From three phrases", _PHRASES, 1)
    unheard = _PHRASES + _PLAYED_CLIPS
    for player in players:
        learn(player, (player.clips[_PHRASES:unheard] * _CALLS_PLAYED)[:_CALLS_PLAYED], 1)
    yield from calls("After ten calls each", unheard, 1)
    yield from calls("The same, on a call as short as a letter", unheard, _LETTER_SECONDS)


if __name__ == "__main__":
    main()
