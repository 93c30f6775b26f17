"""Words lines, teaches each lesson once, and remembers what to repeat."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import groupby

from host.dialogue import player_facts
from host.dialogue.announcements import Announcement
from host.games.demo import Snapshot
from host.games.game import GameState
from host.phrasing.lines import Line
from host.phrasing.phrasebook import Phrasebook, phrases
from host.settings import Settings

_MOMENTS_KEPT = 200
_REMARKS = "remarks"
_QUOTED = ("word", "words", "answer", "category")
_TOO_SHORT_TO_REPEAT_ALONE = 3


def is_lesson(line: Line) -> bool:
    """A phrase named `teach_...` is said once, to a table that has not heard it."""
    return line.key.partition(".")[2].startswith("teach_")


class Announcer:
    def __init__(self, settings: Settings) -> None:
        self.taught: set[str] = set()
        self._known: Collection[str] | None = ()
        self._seed = 0
        self._remarks: Counter[str] = Counter()
        self._settings = settings
        self._shown: Snapshot | None = None
        self._phrasebook = Phrasebook()
        self._pending: list[Announcement] = []
        self._said: list[Announcement] = []
        self._states: dict[int, GameState | None] = {}
        self.moment = 0
        self.last_question = 0
        """The moment at which the table was last asked one."""
        self.last_term: str | None = None
        """The last word said in public that someone might ask about."""
        self._pending_term: str | None = None

    def new_game(
        self, known: Collection[str] | None, seed: int = 0, remarks: Iterable[Line] = ()
    ) -> None:
        """`known` are the lessons of earlier games; None means teach nothing.

        `remarks` are those that a game which is taken up again has had already.
        """
        self._known, self.taught = known, set()
        self._seed, self._remarks = seed, Counter(one.key for one in remarks)
        self._states.clear()

    def announce(
        self,
        event: str,
        lines: Iterable[Line],
        state: GameState | None,
        snapshot: Snapshot,
        is_verdict: bool = False,
    ) -> None:
        """One announcement for each run of lines in the same voice."""
        self._phrasebook.verbosity = self._settings.verbosity
        self._phrasebook.cue_words = self._settings.cue_words
        for (voice, speaker), run in groupby(
            filter(None, map(self._as_due, lines)), key=lambda line: (line.voice, line.speaker)
        ):
            together = list(run)
            words = [self._phrasebook.word(line) for line in together]
            for one, worded in zip(together, words, strict=True):
                self._pending_term = _term_in(one, worded.shown) or self._pending_term
            caption = f"{speaker}:" if speaker else ""
            masked = _joined(caption, *(one.masked for one in words))
            # A line each, so that a letter that ends one is never read as an initial.
            spoken = "\n".join(one.spoken for one in words if one.spoken)
            cues = [line.cue for line in together if line.cue]
            self._add(
                Announcement(
                    event,
                    say=_joined(caption, *(one.shown for one in words)),
                    spoken=player_facts.pronounced(self._settings.values, spoken),
                    state=snapshot,
                    cue="go" if "go" in cues else cues[0] if cues else None,
                    voice=voice,
                    masked=masked if self._settings.hide_letters else None,
                    is_verdict=is_verdict,
                ),
                state,
            )

    def repeat(self, state: GameState | None, snapshot: Snapshot) -> None:
        for old in self._said:
            again = replace(old, event="repeat", state=snapshot, cue=None, is_verdict=False)
            self._add(again, state)

    def is_behind(self, snapshot: Snapshot) -> bool:
        """Whether the screens will show something else, once they have had all the news."""
        return snapshot != (self._pending[-1].state if self._pending else self._shown)

    def state_at(self, moment: int | None) -> GameState | None:
        return self._states.get(moment) if moment else None

    def last_moment(self, when: Callable[[GameState], bool]) -> int | None:
        latest_first = reversed(self._states.items())
        return next((moment for moment, state in latest_first if state and when(state)), None)

    @property
    def last_events(self) -> list[str]:
        """Of what a repeat would say."""
        return [one.event for one in self._said]

    @property
    def has_news(self) -> bool:
        return bool(self._pending)

    def drain(self, private_to: str | None = None, reply: bool = False) -> list[Announcement]:
        """A `reply` to a player is repeated alone. A few unprompted words need what came before."""
        news, self._pending = self._pending, []
        term, self._pending_term = self._pending_term, None
        if private_to:
            return [replace(one, private_to=private_to) for one in news]
        self.last_term = term or self.last_term
        for one in news:
            self._shown = one.state
            self.last_question = one.moment if one.event == "question" else self.last_question
        worded = [one for one in news if one.say and one.event not in ("repeat", "unclear", "ten")]
        length = sum(len(one.say.split()) for one in worded)
        if length > (0 if reply else _TOO_SHORT_TO_REPEAT_ALONE):
            self._said = worded
        elif worded:
            self._said = [*self._said[-2:], *worded]
        return news

    def _add(self, announcement: Announcement, state: GameState | None) -> None:
        self.moment += 1
        self._states[self.moment] = state
        self._states.pop(self.moment - _MOMENTS_KEPT, None)
        self._pending.append(replace(announcement, moment=self.moment))

    def _as_due(self, line: Line) -> Line | None:
        if line.key.startswith(f"{_REMARKS}."):
            return self._in_fresh_words(line)
        return line if not is_lesson(line) or self._is_new(line) else None

    def _in_fresh_words(self, remark: Line) -> Line | None:
        count, ways = self._remarks[remark.key], len(phrases(_REMARKS)[remark.key.split(".")[1]])
        self._remarks[remark.key] += 1
        if count >= ways or self._settings.verbosity == "brief":
            return None
        return replace(remark, key=f"{remark.key}.{(self._seed + count) % ways}")

    def _is_new(self, line: Line) -> bool:
        verbosity = self._settings.verbosity
        if self._known is None or verbosity == "brief" or line.key in self.taught:
            return False
        self.taught.add(line.key)
        return verbosity == "full" or line.key not in self._known


def _term_in(line: Line, shown: str) -> str | None:
    """An answer or a category that it quotes, or else its last word of the host's own jargon."""
    quoted = (line.args.get(name) for name in _QUOTED)
    jargon = re.findall(rf"\b(?:{'|'.join(phrases('glossary'))})\b", shown.lower())
    return next((one for one in (*quoted, *reversed(jargon)) if one and isinstance(one, str)), None)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
