"""The sound check: each cue, a choice of cues for hearing aids, then each player's voice."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from host.lines import Cue, line
from host.session.commands import preferences
from host.session.conversation import Conversation, Question, Said
from host.settings.options import Choice


def begin(conversation: Conversation, said: Said) -> None:
    conversation.say(line("sound_check.begin"))
    _play_cues(conversation)


def _play_cues(conversation: Conversation) -> None:
    for cue in get_args(Cue):
        conversation.say(line(f"sound_check.cue_{cue}", cue))
    voices = partial(_try_voices, conversation, conversation.people)

    def answer(said: Said) -> bool:
        if said.intent.name == "yes":
            voices()
        elif said.intent.name == "no":
            _next_style(conversation)
            _play_cues(conversation)
        return said.intent.name in ("yes", "no")

    conversation.ask(Question(line("sound_check.ask_clear"), answer, unanswered=voices))


def _next_style(conversation: Conversation) -> None:
    settings = conversation.home.settings
    option = settings.option("cues")
    assert isinstance(option, Choice)
    style = option.choices[(option.choices.index(settings.cues) + 1) % len(option.choices)]
    preferences.change(conversation, option, style, line(f"sound_check.style_{style}"))


def _try_voices(conversation: Conversation, people: Sequence[str]) -> None:
    if not people:
        conversation.say(line("sound_check.done"))
        conversation.prompt()
        return

    def report(key: str) -> None:
        conversation.say(line(f"sound_check.{key}", name=people[0]))
        _try_voices(conversation, people[1:])

    def answer(said: Said) -> bool:
        if said.intent.name in ("quit", "pause"):
            return False
        heard = (said.name or said.intent.value) == people[0]
        if heard:
            conversation.voices.learn(people[0], said.voiceprint, said.attribution)
        report("heard" if heard else "misheard")
        return True

    asked = line("sound_check.say_name", name=people[0])
    conversation.ask(Question(asked, answer, "choice", partial(report, "not_heard")))
