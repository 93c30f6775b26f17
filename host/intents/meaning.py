"""What travels between a game and the recognizer: what is expected, and what was meant."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from host.voices import Voiceprint

Decision = Literal["act", "ask", "ignore"]
OFFER = "offer"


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
    only_letters: bool = False
    """Nothing but a letter will be said, so "oh" and "why" need no question."""
    pauses: Mapping[str | None, float] = field(default_factory=dict, compare=False)
    """How many times longer each player may pause. None is for a speaker who gives no name."""
    racing: bool = False
    """Anyone may call now, so what is said keeps this meaning even if it is judged later."""
    moments: tuple[str, ...] = ()
    """Passing states that the grammar names as it does phases, and that hold now."""
    voiceprints: bool = field(default=False, compare=False)
    """It matters who speaks, and the table lets the host tell."""
    second_opinion: bool = field(default=True, compare=False)
    """A larger model may be given the time to listen again to what was unclear."""


@dataclass(frozen=True)
class Intent:
    """What an utterance means. `none` is table talk."""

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
    doubtful: bool = False
    """It should be confirmed: it was guessed, or a near-miss was repaired to get it."""
    guessed: bool = False
    """The doubt is not over the words, but over whether they asked for this: they may be talk."""
    otherwise: "Intent | None" = field(default=None, compare=False)
    """The command that a doubtful answer may have been instead."""
    free: bool = field(default=False, compare=False)
    """The value is in the player's own words, from no list."""

    def as_guess(self) -> "Intent":
        return replace(self, doubtful=True, guessed=True)

    def confirmed(self) -> "Intent":
        return replace(self, doubtful=False, guessed=False, otherwise=None)


TABLE_TALK = Intent("none")


@dataclass(frozen=True)
class Heard:
    """One spoken utterance, recognised and understood."""

    text: str
    decision: Decision
    intent: Intent = TABLE_TALK
    confidence: float = 0.0
    alternatives: tuple[str, ...] = ()
    """Up to five texts, best first."""
    options: tuple[Intent, ...] = ()
    """With `ask`: one or two things that may have been meant, best first, or none if the speech
    seemed meant for the host but could not be made out."""
    noisy: bool = False
    """The room was loud behind the speaker."""
    overlapping: bool = False
    """More than one person seemed to be calling."""
    voiceprint: Voiceprint | None = None
    provisional: bool = False
    """It would have been worth a second opinion, and had none."""
