"""The decision itself: the weighed evidence, set against the stakes and the dialogue."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from host.policy.decision import Decision, Reason
from host.policy.evidence import Evidence
from host.policy.missing import AwaitedSpeaker, is_a_miss, is_more_talk
from host.policy.thresholds import THRESHOLDS, Thresholds
from host.policy.weighing import weigh
from host.understanding.meaning import (
    EVEN,
    NO_DOUBT,
    NOT_UNDERSTOOD,
    REPLIES,
    TABLE_TALK,
    Context,
    Doubt,
    Intent,
)

_ABOUT_THE_HOSTS_SPEECH = ("hush", "repeat")
_QUESTION_MARKS = "?\N{FULLWIDTH QUESTION MARK}\N{INVERTED QUESTION MARK}"


class Stakes(Enum):
    """What it costs to act on a mistake. A game or a command declares it."""

    HARMLESS = auto()
    """It only tells something."""
    UNDOABLE = auto()
    REVEALS = auto()
    """It brings out a secret, which no undo can hide again."""
    FINAL = auto()


@dataclass(frozen=True)
class Situation:
    """What the policy is told of the game and the dialogue."""

    context: Context
    stakes: Mapping[str, Stakes] = field(default_factory=dict)
    """By intent. Any other can be undone."""
    checked: Mapping[str, Doubt] = field(default_factory=dict)
    """By intent, the doubts that the game settles itself, as by reading a word back."""
    moves: Collection[str] = ()
    """The game's intents that are not harmless."""
    private: bool = False
    """Nobody but the sender will get the reply, unless it changes something."""
    offered: Intent | None = None
    """What the host's open question offers."""
    wants_any_speech: bool = False
    """The host has asked for a line in someone's voice."""
    before_the_question: bool = False
    """The input began before the host had asked."""
    has_checked: bool = False
    """In this very wait, the host has asked about something because of its stakes."""
    not_the_speakers: Collection[str] = ()
    """Moves that are one player's alone, when the voice was clearly not that player's."""
    awaited: AwaitedSpeaker | None = None
    """The host is waiting for somebody to speak, and this may be their voice."""


def decide_each(evidence: Evidence, situation: Situation) -> list[Decision]:
    """A decision for each act of the reading that is believed, each by its own stakes.

    If only some are understood, one more decision stands for the rest.
    """
    first = decide(evidence, situation)
    if first.reason in (Reason.ANY_SPEECH, Reason.LAST_ANSWER, Reason.TWO_AT_ONCE):
        return [first]
    count = max((len(one.acts) for one in evidence.readings if one.text == first.text), default=1)
    each = [first, *(decide(evidence.from_act(place), situation) for place in range(1, count))]
    understood = [one for one in each if one.options and one.action != "ignore"]
    if len(understood) in (0, count):
        return understood or [first]
    missed = replace(first, reason=Reason.PART_MISSED, intent=NOT_UNDERSTOOD, options=())
    return [*understood, missed]


def decide(evidence: Evidence, situation: Situation, at: Thresholds = THRESHOLDS) -> Decision:
    """On the first act."""
    decision = _by_the_situation(evidence, situation, at)
    if is_more_talk(decision):
        return replace(decision, reason=Reason.MORE_TALK, intent=TABLE_TALK, options=())
    return decision


def _by_the_situation(evidence: Evidence, situation: Situation, at: Thresholds) -> Decision:
    weighed = weigh(evidence, situation.context, at)
    if situation.wants_any_speech and situation.before_the_question and evidence.spoken:
        return replace(weighed, reason=Reason.LAST_ANSWER)
    if situation.wants_any_speech:
        intent = weighed.intent if weighed.action == "act" else TABLE_TALK
        return replace(weighed, reason=Reason.ANY_SPEECH, intent=intent)
    if weighed.action == "ignore" and not evidence.spoken:
        return replace(weighed, reason=Reason.OWED_A_REPLY, intent=NOT_UNDERSTOOD)
    if weighed.options and weighed.reason is not Reason.TWO_AT_ONCE:
        weighed = replace(weighed, intent=weighed.options[0])
        weighed = replace(weighed, reason=_reason(weighed, situation, at))
    if weighed.reason is not Reason.TABLE_TALK:
        return weighed
    missed = situation.awaited and is_a_miss(evidence, situation.awaited, at)
    reason = Reason.MISSED if missed else Reason.TABLE_TALK
    return replace(weighed, reason=reason, intent=TABLE_TALK, options=())


def has_a_question_mark(text: str) -> bool:
    return any(mark in text for mark in _QUESTION_MARKS)


def _reason(weighed: Decision, situation: Situation, at: Thresholds) -> Reason:
    intent, is_clear = weighed.intent, weighed.action == "act"
    if intent.name in _ABOUT_THE_HOSTS_SPEECH and not situation.private:
        return weighed.reason if is_clear else Reason.INTERRUPTION
    if situation.stakes.get(intent.name) is Stakes.HARMLESS:
        return weighed.reason if is_clear else _though_harmless(weighed)
    if intent.kind == "question" or _is_a_move_typed_as_a_question(weighed, situation):
        return Reason.MAY_BE_A_QUESTION
    if is_clear:
        return _though_clear(weighed, situation, at)
    return _though_in_doubt(weighed, situation)


def _though_harmless(weighed: Decision) -> Reason:
    """Asking leave would take as long as doing it, so the host does it or stays out of it."""
    intent = weighed.intent
    overheard = weighed.evidence.spoken and not intent.addressed and Doubt.TALK in intent.doubts
    is_likely = intent.chance * weighed.confidence > EVEN
    return Reason.TABLE_TALK if overheard and not is_likely else Reason.HARMLESS


def _though_clear(weighed: Decision, situation: Situation, at: Thresholds) -> Reason:
    intent = weighed.intent
    if intent.repeats(situation.offered):
        return Reason.SAID_AGAIN
    # People muse on their phones, where a question back costs little and a move tells all.
    if intent.name in situation.moves and situation.private and intent.loose:
        return Reason.MAY_BE_A_QUESTION
    high = situation.stakes.get(intent.name) in (Stakes.REVEALS, Stakes.FINAL)
    if high and weighed.confidence < at.sure and not situation.has_checked:
        return Reason.HIGH_STAKES
    if intent.name in situation.not_the_speakers and intent.bare and not intent.speaker:
        return Reason.ANOTHER_VOICE
    return weighed.reason


def _is_a_move_typed_as_a_question(weighed: Decision, situation: Situation) -> bool:
    """However often it is typed. Only at the table's own keyboard is "boat?" a call in a race."""
    intent = weighed.intent
    meant = situation.offered if situation.offered and intent.name in REPLIES else intent
    is_a_move = meant.name in situation.moves or "instead" in meant.slots
    marked = not weighed.evidence.spoken and has_a_question_mark(weighed.text)
    return is_a_move and marked and (situation.private or not situation.context.racing)


def _though_in_doubt(weighed: Decision, situation: Situation) -> Reason:
    intent, spoken = weighed.intent, weighed.evidence.spoken
    may_be_talk = Doubt.TALK in intent.doubts
    if not spoken and not may_be_talk and intent.name in REPLIES:
        return Reason.HARMLESS
    if (may_be_talk or not spoken) and intent.repeats(situation.offered):
        return Reason.SAID_AGAIN
    settled_by_the_game = situation.checked.get(intent.name, NO_DOUBT)
    if spoken and (Doubt.TALK if may_be_talk else Doubt.WORDS) in settled_by_the_game:
        return Reason.GAME_CHECKS
    return weighed.reason
