"""What the policy returns: a reason, and with it whether to act, ask or ignore."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

from host.policy.evidence import Evidence
from host.policy.thresholds import THRESHOLDS
from host.understanding.meaning import TABLE_TALK, Intent

Action = Literal["act", "ask", "ignore"]
_MOST_ALTERNATIVES = 5


class Reason(Enum):
    """Each has its action, and its words for the log."""

    CLEAR = "act", "the words and their meaning are clear"
    OWED_A_REPLY = "act", "it was meant for the host, though not understood"
    INTERRUPTION = "act", "a question back would be more of the speech that it is about"
    HARMLESS = "act", "a mistake would cost less than a question"
    SAID_AGAIN = "act", "it is what the host has just asked about"
    ANY_SPEECH = "act", "the host asked for any words at all"

    UNCLEAR = "ask", "the words are in doubt"
    MAY_BE_TALK = "ask", "the words may not have asked for this"
    UNINTELLIGIBLE = "ask", "no reading is worth offering"
    BARELY_SPEECH = "ask", "it is one word, and barely speech"
    MISSED = "ask", "it was not understood, and may be the awaited player's try"
    PART_MISSED = "ask", "it came with other acts, and was not understood"
    TWO_AT_ONCE = "ask", "two people called at once"
    HIGH_STAKES = "ask", "it cannot be taken back, and was not heard surely enough"
    MAY_BE_A_QUESTION = "ask", "it would change something, but may only be asking about that"
    ANOTHER_VOICE = "ask", "it is one player's move in another's voice"
    GAME_CHECKS = "ask", "it is in doubt, and the game checks it before it can cost anything"

    NO_WORDS = "ignore", "there were no words"
    NOISE = "ignore", "it is one unclear word, and barely speech"
    TABLE_TALK = "ignore", "it was not meant for the host"
    MORE_TALK = "ignore", "it is in doubt, and came in the midst of table talk"
    LAST_ANSWER = "ignore", "it is the end of the answer to the last question"

    def __init__(self, action: Action, why: str) -> None:
        self.action, self.why = action, why


@dataclass(frozen=True)
class Decision:
    reason: Reason
    evidence: Evidence
    text: str = ""
    intent: Intent = TABLE_TALK
    """The likeliest meaning."""
    confidence: float = 0.0
    options: tuple[Intent, ...] = ()
    """What a question can offer, best first: `intent`, and perhaps a rival."""

    @property
    def action(self) -> Action:
        return self.reason.action

    @property
    def sure(self) -> bool:
        """Whether the words are certain enough to cost a player something."""
        return self.action == "act" and self.confidence >= THRESHOLDS.sure

    @property
    def alternatives(self) -> tuple[str, ...]:
        """The likeliest texts, this one first."""
        texts = dict.fromkeys([self.text, *(one.text for one in self.evidence.readings)])
        return tuple(filter(None, texts))[:_MOST_ALTERNATIVES]
