"""How often the host names who spoke: python -m benchmarks.voices MANIFEST

Four people sit round one room, and move their heads between phrases. The host learns from three
phrases of 2.5 s each, and is then given calls of 1 s, cut from recordings that it has not heard.
Two onlookers, whose voices it never learns, call too. They come from the players' own corpus, and
speak from a player's seat, so that neither the microphone nor the room gives them away.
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
    "Adults": (("an4",) * 4, ("an4",) * 2),
    "Two adults, two children": (("adult", "adult", "child", "child"), ("adult", "child")),
}
"""The groups that the players come from, and the onlookers."""
_SEATS, _HEADS = 4, 3
_PHRASES, _PLAYED_CLIPS, _CALLS_PLAYED = 3, 4, 10
_ONLOOKER_CALLS = 5
_LENGTHS = {"1 s": 1.0, "a letter": 0.4}


class Person:
    def __init__(self, clips: list[Clip], seat: Sequence[Samples], taker: PrintTaker, seed: int):
        self.name, self._seat, self._taker = clips[0].speaker, seat, taker
        self.group = clips[0].kind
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


Call = tuple[str, Person, Voiceprint | None]
"""Its length, its caller and its voiceprint."""
Mark = tuple[str, str, Attribution]
"""What a call measures, whose it was, and whose the host took it for."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--tables", type=int, default=40)
    arguments = parser.parse_args()
    print("| Table | Learnt from | Call | Caller | Calls | Named rightly / wrongly / ruled out |")
    print("| --- | --- | --- | --- | --- | --- |")
    for title, groups in TABLES.items():
        marks = defaultdict(list)
        for people in _tables(arguments.manifest, *groups, arguments.tables):
            for measure, name, found in _play(*people):
                wrong = found.name not in (None, name)
                marks[measure].append((found.name == name, wrong, found.rules_out(name)))
        for measure, rows in sorted(marks.items()):
            shares = " / ".join(f"{share:.1f}" for share in 100 * np.mean(rows, axis=0))
            print(f"| {title} | {measure} | {len(rows)} | {shares} |", flush=True)


def _tables(
    path: Path, playing: Sequence[str], watching: Sequence[str], count: int
) -> Iterator[tuple[list[Person], list[Person]]]:
    dice, onlookers_dice, taker = np.random.default_rng(0), np.random.default_rng(1), PrintTaker()
    by_speaker: dict[tuple[str, str], list[Clip]] = defaultdict(list)
    for clip in manifest.clips(path, manifest.HELD_OUT):
        by_speaker[clip.kind, clip.speaker].append(clip)
    heads = manifest.responses(path)
    seats = [heads[at : at + _HEADS] for at in range(0, len(heads), _HEADS)]

    def seated(
        groups: Sequence[str], free: list[tuple[str, str]], table: int, dice: rooms.Dice
    ) -> list[Person]:
        chosen = [free.pop([kind for kind, _ in free].index(group)) for group in groups]
        room = [seats[(table * _SEATS + at) % len(seats)] for at in dice.permutation(_SEATS)]
        return [
            Person(by_speaker[who], seat, taker, dice.integers(1 << 30))
            for who, seat in zip(chosen, room, strict=False)
        ]

    for table in range(count):
        free = [list(by_speaker)[at] for at in dice.permutation(len(by_speaker))]
        yield seated(playing, free, table, dice), seated(watching, free, table, onlookers_dice)


def _play(players: Sequence[Person], onlookers: Sequence[Person]) -> Iterator[Mark]:
    names = [player.name for player in players]
    taught, played = VoiceBook(), VoiceBook()
    visits = _calls(onlookers, slice(_ONLOOKER_CALLS), *_LENGTHS)

    def whose(call: Voiceprint | None, book: VoiceBook) -> Attribution:
        return Attribution(book.chances(call, names) if call else {})

    def judged(stage: str, book: VoiceBook, calls: list[Call]) -> Iterator[Mark]:
        for length, one, call in calls + visits:
            caller = "Player" if one in players else f"Onlooker ({one.group})"
            yield f"{stage} | {length} | {caller}", one.name, whose(call, book)

    for player in players:
        for phrase in filter(None, player.says(player.clips[:_PHRASES], 2.5)):
            taught.learn(player.name, phrase)
            played.learn(player.name, phrase)
    yield from judged("3 phrases", taught, _calls(players, slice(_PHRASES, None), "1 s"))
    unheard = _PHRASES + _PLAYED_CLIPS
    for player in players:
        clips = (player.clips[_PHRASES:unheard] * _CALLS_PLAYED)[:_CALLS_PLAYED]
        for call in filter(None, player.says(clips, 1)):
            taught.learn(player.name, call)
            if whose(call, played).name != player.name:  # So it was claimed, or put right.
                played.learn(player.name, call)
    calls = _calls(players, slice(unheard, None), *_LENGTHS)
    yield from judged("3 phrases, 10 calls with a name", taught, calls)
    yield from judged("3 phrases, 10 calls without", played, calls)


def _calls(people: Sequence[Person], clips: slice, *lengths: str) -> list[Call]:
    return [
        (length, one, call)
        for length in lengths
        for one in people
        for call in one.says(one.clips[clips], _LENGTHS[length])
    ]


if __name__ == "__main__":
    main()
