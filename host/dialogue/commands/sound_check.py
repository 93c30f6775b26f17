"""The sound check: each cue, a choice of cues for hearing aids, then each player's voice."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Keep, Question, Reply, Request, Set, say
from host.phrasing.lines import Cue, line
from host.settings.options import Choice


def begin(evening: Evening, request: Request) -> Reply:
    return [say(line("sound_check.begin")), *_play_cues(evening)]


def _play_cues(evening: Evening) -> Reply:
    voices = partial(_try_voices, evening, evening.people)

    def answer(request: Request) -> Reply | None:
        if request.intent.name == "no":
            return [*_next_style(evening), *_play_cues(evening)]
        return voices() if request.intent.name == "yes" else None

    cues = (say(line(f"sound_check.cue_{cue}", cue)) for cue in get_args(Cue))
    return [*cues, Question(line("sound_check.ask_clear"), answer, unanswered=voices)]


def _next_style(evening: Evening) -> Reply:
    settings = evening.home.settings
    option = settings.option("cues")
    assert isinstance(option, Choice)
    style = option.choices[(option.choices.index(settings.cues) + 1) % len(option.choices)]
    return [say(line(f"sound_check.style_{style}"), event="setting"), Set(option.key, style)]


def _try_voices(evening: Evening, people: Sequence[str]) -> Reply:
    if not people:
        return [say(line("sound_check.done")), PROMPT]
    name = people[0]

    def report(key: str) -> Reply:
        return [say(line(f"sound_check.{key}", name=name)), *_try_voices(evening, people[1:])]

    def answer(request: Request) -> Reply | None:
        if request.intent.name in ("quit", "pause"):
            return None
        if (request.name or request.intent.value) != name:
            return report("misheard")
        learn = partial(evening.voices.learn, name, request.voiceprint, request.attribution)
        return [Keep(learn), *report("heard")]

    asked = line("sound_check.say_name", name=name)
    return [Question(asked, answer, "choice", [name], unanswered=partial(report, "not_heard"))]
