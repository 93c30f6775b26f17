"""The sound check: each cue, a choice of cues for hearing aids, then each player's voice."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from host.lines import Cue, line
from host.session.commands import preferences
from host.session.evening import Evening, Question, Said
from host.settings.options import Choice


def begin(evening: Evening, said: Said) -> None:
    evening.say(line("sound_check.begin"))
    _play_cues(evening)


def _play_cues(evening: Evening) -> None:
    for cue in get_args(Cue):
        evening.say(line(f"sound_check.cue_{cue}", cue))
    state = evening.state
    people = [state.table.name(n) for n in state.table.humans] if state else []
    voices = partial(_try_voices, evening, people or evening.lobby.seating.people)

    def answer(said: Said) -> bool:
        if said.intent.name == "yes":
            voices()
        elif said.intent.name == "no":
            _next_style(evening)
            _play_cues(evening)
        return said.intent.name in ("yes", "no")

    evening.ask(Question(line("sound_check.ask_clear"), answer, unanswered=voices))


def _next_style(evening: Evening) -> None:
    settings = evening.home.settings
    option = settings.option("cues")
    assert isinstance(option, Choice)
    style = option.choices[(option.choices.index(settings.cues) + 1) % len(option.choices)]
    preferences.change(evening, option, style, line(f"sound_check.style_{style}"))


def _try_voices(evening: Evening, people: Sequence[str]) -> None:
    if not people:
        evening.say(line("sound_check.done"))
        evening.prompt()
        return

    def report(key: str) -> None:
        evening.say(line(f"sound_check.{key}", name=people[0]))
        _try_voices(evening, people[1:])

    def answer(said: Said) -> bool:
        if said.intent.name in ("quit", "pause"):
            return False
        report("heard" if (said.name or said.intent.value) == people[0] else "misheard")
        return True

    asked = line("sound_check.say_name", name=people[0])
    evening.ask(Question(asked, answer, "choice", partial(report, "not_heard")))
