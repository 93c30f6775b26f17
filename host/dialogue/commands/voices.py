"""Learning, remembering and forgetting the players' voices."""

from collections.abc import Sequence
from functools import partial

from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Keep, Question, Reply, Request, confirm, say
from host.dialogue.states import Stage
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError, phrases

_SKIPS = ("no", "hush", "skip_player")
_LEAVES = ("quit", "pause", "forget_voices", "set")


def learn(evening: Evening, request: Request) -> Reply:
    """Asks those who are not yet well known for a line each; if all are, asks everyone."""
    _require_setting(evening)
    if len(evening.people) < 2:
        raise RefusalError(line("voices.too_few"))
    if not (request.spoken or evening.has_microphone):
        raise RefusalError(line("voices.no_microphone"))
    return _begin(evening, _little_known(evening) or evening.people)


def learn_if_needed(evening: Evening) -> Reply:
    """Once, at a lull, when the host keeps having to ask whose a call was."""
    if evening.dialogue.stage is not Stage.PLAYING or not evening.has_microphone:
        return []
    match = evening.playing
    is_time = evening.voices.needs_a_line_each and match.game.phase(match.state.phase).lull
    return _begin(evening, people) if is_time and (people := _little_known(evening)) else []


def remember(evening: Evening, request: Request) -> Reply:
    _require_setting(evening)
    known = [name for name in evening.people if evening.home.voices.knows(name)]
    if not known:
        raise RefusalError(line("voices.none_known"))
    write = Keep(partial(evening.home.voices.remember, known))
    told = say(line("voices.remembered", "heard", names=known))
    return [confirm(line("voices.ask_remember", names=known), write, told)]


def forget(evening: Evening, request: Request) -> Reply:
    return [Keep(evening.voices.forget), say(line("voices.forgotten", "heard"))]


def _require_setting(evening: Evening) -> None:
    if not evening.home.settings.know_voices:
        raise RefusalError(line("voices.turned_off"))


def _little_known(evening: Evening) -> list[str]:
    return [name for name in evening.people if not evening.home.voices.knows_well(name)]


def _begin(evening: Evening, people: Sequence[str]) -> Reply:
    asking = _ask_in_turn(evening, people, evening.dialogue.questions_asked)
    return [Keep(evening.voices.ask_no_more), say(line("voices.begin")), *asking]


def _ask_in_turn(evening: Evening, people: Sequence[str], asked: int, again: bool = False) -> Reply:
    if not people:
        return [say(line("voices.done")), PROMPT]
    name, go_on = people[0], partial(_ask_in_turn, evening, people[1:], asked + 1)

    def answer(request: Request) -> Reply | None:
        if request.intent.name in _LEAVES:
            return None
        if request.intent.name in _SKIPS or request.voiceprint is None:
            return [say(line("voices.skipped")), *go_on()]
        if not (again or request.attribution.allows(name)):
            return _ask_in_turn(evening, people, asked, again=True)
        learn = partial(evening.home.voices.learn, name, request.voiceprint)
        return [Keep(learn), say(line("voices.thanks", "heard")), *go_on()]

    playful = [key for key in phrases("voices") if key.startswith("question_")]
    key = "only_one" if again else playful[asked % len(playful)]
    question = line(f"voices.{key}", "turn", name=name)
    return [Question(question, answer, whose=[name], any_speech=True, unanswered=go_on)]
