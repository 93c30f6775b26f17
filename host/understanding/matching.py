"""Finds every way that an utterance matches the moment's templates, and picks the likeliest."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from host.understanding.active_grammar import ActiveGrammar, ActiveTemplate
from host.understanding.framing import Frame, frames
from host.understanding.meaning import NO_DOUBT, TABLE_TALK, Doubt, Intent
from host.understanding.slots import READERS
from host.understanding.slots.slot import Slot, SlotValue
from host.understanding.templates import MAIN, Filled
from host.understanding.utterance import Utterance

LEAD_IN = "lead_in"
_DROPPED = "_"
_SPEAKER = "speaker"


@dataclass(frozen=True)
class TemplateMatch:
    entry: ActiveTemplate
    frame: Frame
    filled: Filled

    @cached_property
    def free(self) -> list[SlotValue]:
        return [found for _, found in self.filled if found.free]

    @cached_property
    def mended(self) -> bool:
        speaker = self.frame.speaker
        return any(r.mended for _, r in self.filled) or bool(speaker and speaker.mended)

    @property
    def is_request(self) -> bool:
        """It asks the host for something, in words that are all the grammar's own."""
        spelled = any(found.spelled for _, found in self.filled)
        said_nothing = self.entry.group.intent in (TABLE_TALK.name, LEAD_IN)
        return not (self.free or spelled or self.mended or said_nothing)

    def intent(self) -> Intent:
        group, frame = self.entry.group, self.frame
        if group.intent == TABLE_TALK.name:
            return TABLE_TALK
        slots: dict[str, str] = {}
        for name, found in self.filled:
            slots[name] = slots.get(name, "") + found.value
        slots.pop(_DROPPED, None)
        return Intent(
            group.intent,
            value=slots.pop(MAIN, group.value),
            speaker=slots.pop(_SPEAKER, frame.speaker.value if frame.speaker else None),
            slots={**group.slots, **slots},
            addressed=frame.addressed,
            bare=group.bare,
            doubts=Doubt.WORDS if self.mended else NO_DOUBT,
            free=any(name == MAIN and found.free for name, found in self.filled),
        )


def best_match(said: Utterance, active: ActiveGrammar, free: bool = True) -> TemplateMatch | None:
    """Without `free`, none that has a free answer."""
    return _Search(said, active).best(free)


class _Search:
    def __init__(self, said: Utterance, active: ActiveGrammar) -> None:
        self._said = said
        self._active = active
        self._read: dict[str, list[SlotValue]] = {}

    def best(self, free: bool) -> TemplateMatch | None:
        said, phase = self._said, self._active.phase
        names = list(READERS["name"](Slot("name"), said)) if phase.speakers else []
        guesses = frames(said, phase, names)
        if any(frame.addressed for frame in guesses):
            guesses = [frame for frame in guesses if frame.addressed]
        matches = [match for frame in guesses for match in self._matches(frame)]
        requested = any(match.is_request for match in matches)
        allowed = (match for match in matches if free or not match.free)
        return min(allowed, key=lambda match: self._rank(match, requested), default=None)

    def _matches(self, frame: Frame) -> Iterator[TemplateMatch]:
        keys = self._said.keys[frame.start : frame.end]
        words = set(keys)
        for entry in self._active.candidates(words):
            if not self._allows(entry, frame):
                continue
            template = entry.template
            readings = {slot: self._readings(slot, frame) for slot in template.slots}
            unexplained = words - template.words
            if unexplained.difference(*(r.keys for found in readings.values() for r in found)):
                continue
            for filled in template.match(keys, readings):
                match = TemplateMatch(entry, frame, filled)
                if not self._cuts_an_answer(match):
                    yield match

    def _readings(self, name: str, frame: Frame) -> list[SlotValue]:
        if name not in self._read:
            slot = self._active.grammar.slots[name]
            self._read[name] = list(READERS[slot.reader](slot, self._said))
        return [r for r in self._read[name] if frame.start <= r.start and r.end <= frame.end]

    def _allows(self, entry: ActiveTemplate, frame: Frame) -> bool:
        group, said = entry.group, self._said
        if frame.addressed:
            refused = group.intent == TABLE_TALK.name
        else:
            guarded = group.deliberate or (group.strict and said.context.strict)
            refused = entry.addressed or (guarded and not said.typed)
        return not (
            refused or (group.alone and frame.padded) or (group.named and not frame.speaker)
        )

    def _cuts_an_answer(self, match: TemplateMatch) -> bool:
        """Whether the frame took the "right" off "right whale", or the "Ben" off "Big Ben"."""
        frame = match.frame
        if match.entry.group.intent == LEAD_IN and frame.end < len(self._said.words):
            return True
        # The first of a list of names is not its speaker: "Ada, Ben and Cleo are a team".
        slots = (self._active.grammar.slots[name] for name in match.entry.template.slots)
        lists_names = any(slot.reader == "new_names" and slot.most > 1 for slot in slots)
        if lists_names and frame.speaker and frame.speaker.end in (one.start for one in match.free):
            return True
        if frame.speaker and frame.speaker.mended and frame.loose_start and not match.free:
            return True
        return any(
            (frame.loose_start and (found.start == frame.start or match.entry.group.bare))
            or (frame.loose_end and found.end == frame.end)
            for found in match.free
            if not found.fits
        )

    def _rank(self, match: TemplateMatch, requested: bool) -> tuple[int, ...]:
        """Lower is likelier."""
        free, frame = match.free, match.frame
        return (
            # "Host, pass" is the command, even with a player named Pass.
            frame.addressed and self._is_a_name(frame) and bool(match.filled),
            match.mended or not match.entry.group.firm,
            not self._is_plainly_a_call(match, requested),
            match.mended and not any(found.fits for found in free),
            bool(free),
            not any(found.fits for found in free),
            any(found.short for found in free) and not self._said.pause_at(frame.start),
            # The more of it that the template explains, the better: carriers are dropped.
            sum(found.end - found.start for found in free),
            frame.start - frame.end - frame.echoed,
            -frame.echoed,
            match.entry.order,
        )

    def _is_a_name(self, frame: Frame) -> bool:
        return any(
            len(one.keys) == frame.end - frame.start for one in self._readings("name", frame)
        )

    def _is_plainly_a_call(self, match: TemplateMatch, requested: bool) -> bool:
        """Whether a word or two that fit the card are a call, whatever else they match.

        If they are a request too, only one word can be, and in a race it needs a name or a buzz.
        """
        frame, context = match.frame, self._said.context
        if len(match.free) != 1 or frame.addressed or frame.padded:
            return False
        call = match.free[0]
        if not call.fits or (call.start, call.end) != (frame.start, frame.end):
            return False
        length = len(call.value.split())
        if not requested:
            return length <= 2
        return length == 1 and bool(frame.speaker or context.awaits_answer or not context.racing)
