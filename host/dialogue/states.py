"""Where the dialogue stands, as a value, and every way in which that can change."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from host.dialogue.replies import Question, Trigger


class Stage(Enum):
    SETUP = auto()
    PLAYING = auto()
    ASKING = auto()
    PAUSED = auto()
    OVER = auto()
    LEFT = auto()


_BACK = None
"""To the stage that this one interrupted."""
_INTERRUPTIONS = (Stage.ASKING, Stage.PAUSED, Stage.LEFT)

TRANSITIONS: Mapping[Stage, Mapping[Trigger, Stage | None]] = {
    Stage.SETUP: {
        Trigger.BEGAN: Stage.PLAYING,
        Trigger.ASKED: Stage.ASKING,
        Trigger.PAUSED: Stage.PAUSED,
        Trigger.LEFT: Stage.LEFT,
    },
    Stage.PLAYING: {
        Trigger.BEGAN: Stage.PLAYING,
        Trigger.MOVED: Stage.PLAYING,
        Trigger.WAITED: Stage.PLAYING,
        Trigger.ENDED: Stage.OVER,
        Trigger.ASKED: Stage.ASKING,
        Trigger.PAUSED: Stage.PAUSED,
        Trigger.SUSPENDED: Stage.PAUSED,
        Trigger.PRACTISED: Stage.SETUP,
        Trigger.LEFT: Stage.LEFT,
    },
    Stage.ASKING: {
        Trigger.ASKED: Stage.ASKING,
        Trigger.SETTLED: _BACK,
        Trigger.LEFT: Stage.LEFT,
    },
    Stage.PAUSED: {
        Trigger.BEGAN: Stage.PLAYING,
        Trigger.MOVED: Stage.PAUSED,  # An undo, or a change of seats or rules.
        Trigger.ENDED: Stage.OVER,
        Trigger.ASKED: Stage.ASKING,
        Trigger.PAUSED: Stage.PAUSED,
        Trigger.RESUMED: _BACK,
        Trigger.PRACTISED: Stage.SETUP,
        Trigger.LEFT: Stage.LEFT,
    },
    Stage.OVER: {
        Trigger.BEGAN: Stage.PLAYING,
        Trigger.MOVED: Stage.PLAYING,  # The last verdict is undone or disputed.
        Trigger.ENDED: Stage.OVER,
        Trigger.ASKED: Stage.ASKING,
        Trigger.PAUSED: Stage.PAUSED,
        Trigger.PRACTISED: Stage.SETUP,
        Trigger.LEFT: Stage.LEFT,
    },
    Stage.LEFT: {Trigger.LEFT: Stage.LEFT},
}
"""Any other is a fault in the host. `CHECKED` is allowed everywhere, and changes no stage."""


@dataclass(frozen=True)
class Wait:
    """The wait for the next thing to happen."""

    serial: int = 0
    expiries: int = 0
    checked: bool = False


@dataclass(frozen=True)
class DialogueState:
    stages: tuple[Stage, ...] = (Stage.SETUP,)
    """The present one last, after those that it interrupts."""
    wait: Wait = Wait()
    question: Question | None = None
    questions_asked: int = 0
    private_questions: Mapping[str, Question] = field(default_factory=dict)
    """By seat. They hold nobody up, and last until that phone's next line or the next move."""
    suspended: bool = False

    @property
    def stage(self) -> Stage:
        return self.stages[-1]

    @property
    def paused(self) -> bool:
        return Stage.PAUSED in self.stages

    def after(self, trigger: Trigger, question: Question | None = None) -> "DialogueState":
        """`question` is the one that was `ASKED`."""
        if trigger is Trigger.CHECKED:
            return replace(self, wait=replace(self.wait, checked=True))
        state = replace(self, stages=self._stages_after(trigger))
        afresh = Wait(self.wait.serial + 1)
        match trigger:
            case Trigger.BEGAN | Trigger.MOVED | Trigger.ENDED | Trigger.PRACTISED:
                return replace(state, wait=afresh, private_questions={})
            case Trigger.ASKED | Trigger.SETTLED:
                asked = question or self.question
                wait = self.wait if asked and asked.in_passing else afresh
                count = self.questions_asked + (question is not None)
                return replace(state, question=question, questions_asked=count, wait=wait)
            case Trigger.PAUSED | Trigger.SUSPENDED | Trigger.RESUMED:
                return replace(state, wait=afresh, suspended=trigger is Trigger.SUSPENDED)
            case Trigger.WAITED:
                return replace(state, wait=replace(self.wait, expiries=self.wait.expiries + 1))
        return state

    def asking_privately(self, seat: str, question: Question | None) -> "DialogueState":
        others = {one: asked for one, asked in self.private_questions.items() if one != seat}
        return replace(self, private_questions=others | ({seat: question} if question else {}))

    def _stages_after(self, trigger: Trigger) -> tuple[Stage, ...]:
        stage = TRANSITIONS[self.stage][trigger]
        if stage is _BACK:
            return self.stages[:-1]
        if stage not in _INTERRUPTIONS:
            return (stage,)
        beneath = (Stage.PLAYING,) if trigger is Trigger.MOVED else self.stages
        return (*(one for one in beneath if one is not stage), stage)
