"""What may be said at a moment of a game, and what some words mean."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Flag, auto
from typing import Literal

from host.english.text import ALPHABET

OFFER = "offer"
REPLIES = frozenset({"yes", "no", "neither", "first", "second", "letter", "name"})
"""The intents that answer a question of the host's."""
EVEN = 0.5
"""The chance of what is as likely as not."""
Kind = Literal["request", "question", "complaint", "report", "aside"]


class Doubt(Flag):
    WORDS = auto()
    """A word was unsure, or a near-miss was mended to get it."""
    TALK = auto()
    """The words may not have asked for this: they may be table talk."""


NO_DOUBT = Doubt(0)


@dataclass(frozen=True)
class Context:
    """What may be said at this moment."""

    game: str | None
    """Names the game's grammar; None before one is chosen."""
    phase: str
    players: tuple[str, ...] = ()
    question: str | None = None
    """In the `confirm` phase: `readback`, `choice` or `yes_no`. None reads as `readback`.
    In any other, `offer`: the host has offered a guess, so yes and no count as well as play."""
    topic: str | None = None
    """What a free answer is about, such as "a fruit". Never the letters available."""
    strict: bool = False
    """A spoken move needs its verb or "host": a bare letter is table talk."""
    answer_words: int | None = None
    """How many words an answer to the card has, where the card says."""
    fits: Callable[[str], bool] | None = field(default=None, compare=False)
    """Whether these words obey the letter rule of the moment. It settles whether "stop" or
    "Ben Affleck" is an answer, and is never used to change what was heard."""
    easy_fit: bool = False
    """Most words do, so that fitting is no sign that they were meant as an answer."""
    awaits_answer: bool = False
    """A player has buzzed, so that what comes next is likely to be their answer."""
    pauses: Mapping[str | None, float] = field(default_factory=dict, compare=False)
    """How many times longer each player may pause. None is for a speaker who gives no name."""
    racing: bool = False
    """Anyone may call now, so what is said keeps this meaning even if it is judged later."""
    voiceprints: bool = field(default=False, compare=False)
    """It matters who speaks, and the table lets the host tell."""
    second_opinion: bool = field(default=True, compare=False)
    """A larger model may be given the time to listen again to what was unclear."""
    said_as: tuple[str, ...] = ()
    """Each of `players` as the host says it: "Li Ming" for "李明". Empty is as they are written."""


@dataclass(frozen=True)
class Intent:
    """One act: a thing that an utterance asks for or tells. `none` is table talk."""

    name: str
    value: str | None = None
    speaker: str | None = None
    """A seated name, as seated, if the utterance says who spoke."""
    slots: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Slots other than the main one."""
    addressed: bool = False
    """It began with "host"."""
    bare: bool = False
    """The value came alone, with no verb or carrier: "B", not "cover B"."""
    free: bool = field(default=False, compare=False)
    """The value is in the player's own words, from no list."""
    loose: bool = field(default=False, compare=False)
    """It is no set phrase, and rests on the classifier."""
    kind: Kind = field(default="request", compare=False)
    """How it was put. "You are too quiet" is a complaint, and means what "louder" requests."""
    chance: float = field(default=1.0, compare=False)
    """That the words ask for this. However small it is, the policy says what comes of it."""
    doubts: Doubt = NO_DOUBT

    @property
    def is_a_letter(self) -> bool:
        return self.value in set(ALPHABET)

    def doubted(self, doubt: Doubt) -> "Intent":
        return replace(self, doubts=self.doubts | doubt)

    def confirmed(self) -> "Intent":
        return replace(self, loose=False, chance=1.0, doubts=NO_DOUBT)

    def repeats(self, other: "Intent | None") -> bool:
        mine = self.name, self.value, self.speaker
        return other is not None and mine == (other.name, other.value, other.speaker)


Acts = tuple[Intent, ...]
"""What an utterance means: one act or more, in the order said."""

TABLE_TALK = Intent("none", kind="aside")
NOT_UNDERSTOOD = Intent("unknown", addressed=True)
