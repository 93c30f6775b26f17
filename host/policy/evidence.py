"""What is known of one input, however it came, before anything is decided."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from host import understanding
from host.policy.thresholds import THRESHOLDS
from host.understanding.meaning import TABLE_TALK, Acts, Context, Intent
from host.voiceprints import Voiceprint


@dataclass(frozen=True)
class Reading:
    """Words that may have been said, and what they would mean."""

    text: str
    acts: Acts
    probability: float = 1.0
    """That these were the words."""

    @property
    def intent(self) -> Intent:
        return self.acts[0]


@dataclass(frozen=True)
class Evidence:
    readings: tuple[Reading, ...] = ()
    """Likeliest first. What they leave short of one is the chance that it was something else."""
    spoken: bool = True
    speech: float = 1.0
    """The probability that the sound was speech at all."""
    finished: float = 1.0
    """The probability that the speaker has no more to say."""
    unintelligible: bool = False
    """It was meant for the host, but there is no reading to offer."""
    overlapping: bool = False
    """More than one person seemed to be calling."""
    over_the_host: bool = False
    """The host was speaking."""
    amid_talk: bool = False
    """It came straight after a sentence of table talk."""
    noisy: bool = False
    """The room was loud behind the speaker."""
    voiceprint: Voiceprint | None = None
    provisional: bool = False
    """It would have been worth a second opinion, and had none."""

    @classmethod
    def of_text(cls, text: str, context: Context, spoken: bool = False) -> "Evidence":
        """Words that are not in doubt: typed, pressed, or `spoken` and written down rightly."""
        return cls((Reading(text, understanding.acts(text, context, typed=not spoken)),), spoken)

    def from_act(self, place: int) -> "Evidence":
        """As if each reading began at that act. One with fewer acts has nothing to ask for."""
        cut = (replace(one, acts=one.acts[place:] or (TABLE_TALK,)) for one in self.readings)
        return replace(self, readings=tuple(cut))


@dataclass(frozen=True)
class Attribution:
    """Whose voice an utterance was in, as far as the host may rely on it."""

    chances: Mapping[str, float] = field(default_factory=dict)
    """For each person whose voice is known. What is left is the chance of somebody else."""

    @property
    def name(self) -> str | None:
        """None when unsure."""
        likely = (name for name, chance in self.chances.items() if chance >= THRESHOLDS.voice)
        return next(likely, None)

    def allows(self, name: str) -> bool:
        """Whether it can be taken for theirs, where all else says that it is."""
        return self.name in (None, name) and not self.rules_out(name)

    def rules_out(self, *names: str) -> bool:
        return all(self.chances.get(name, 1.0) <= THRESHOLDS.not_voice for name in names)
