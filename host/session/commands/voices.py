"""Learning, remembering and forgetting the players' voices."""

from collections.abc import Sequence
from functools import partial

from host.lines import line
from host.phrasebook import RefusalError, phrases
from host.session.conversation import Conversation, Question, Said

_CLAIMS_BEFORE_ASKING = 2
_SKIPS = ("no", "hush", "skip_player")
_LEAVES = ("quit", "pause", "forget_voices", "set")


def learn(conversation: Conversation, said: Said) -> None:
    """Asks those who are not yet well known for a line each; if all are, asks everyone."""
    _require_setting(conversation)
    if len(conversation.people) < 2:
        raise RefusalError(line("voices.too_few"))
    if not (said.spoken or conversation.has_microphone):
        raise RefusalError(line("voices.no_microphone"))
    _begin(conversation, _little_known(conversation) or conversation.people)


def learn_if_needed(conversation: Conversation) -> None:
    """Once, at a lull, when the host keeps having to ask whose a call was."""
    match = conversation.match
    able = conversation.has_microphone and conversation.home.settings.know_voices
    wanted = able and conversation.voices.claims >= _CLAIMS_BEFORE_ASKING
    busy = conversation.question or conversation.paused or conversation.asked_for_voices
    lull = match is not None and match.game.phase(match.state.phase).lull
    if wanted and lull and not busy and (people := _little_known(conversation)):
        _begin(conversation, people)


def remember(conversation: Conversation, said: Said) -> None:
    _require_setting(conversation)
    known = [name for name in conversation.people if conversation.home.voices.knows(name)]
    if not known:
        raise RefusalError(line("voices.none_known"))

    def write() -> None:
        conversation.home.voices.remember(known)
        conversation.say(line("voices.remembered", "heard", names=known))

    conversation.confirm(line("voices.ask_remember", names=known), write)


def forget(conversation: Conversation, said: Said) -> None:
    def erase() -> None:
        conversation.voices.forget()
        conversation.asked_for_voices = True
        conversation.say(line("voices.forgotten", "heard"))

    if said.sure:
        erase()
    else:
        conversation.confirm(line("voices.ask_forget"), erase)


def _require_setting(conversation: Conversation) -> None:
    if not conversation.home.settings.know_voices:
        raise RefusalError(line("voices.turned_off"))


def _little_known(conversation: Conversation) -> list[str]:
    return [name for name in conversation.people if not conversation.home.voices.knows_well(name)]


def _begin(conversation: Conversation, people: Sequence[str]) -> None:
    conversation.asked_for_voices = True
    conversation.say(line("voices.begin"))
    _ask_in_turn(conversation, people)


def _ask_in_turn(conversation: Conversation, people: Sequence[str], again: bool = False) -> None:
    if not people:
        conversation.say(line("voices.done"))
        conversation.prompt()
        return
    name, go_on = people[0], partial(_ask_in_turn, conversation, people[1:])

    def answer(said: Said) -> bool:
        if said.intent.name in _LEAVES:
            return False
        if said.intent.name in _SKIPS or said.voiceprint is None:
            conversation.say(line("voices.skipped"))
        elif again or said.attribution.allows(name):
            conversation.home.voices.learn(name, said.voiceprint)
            conversation.say(line("voices.thanks", "heard"))
        else:
            _ask_in_turn(conversation, people, again=True)
            return True
        go_on()
        return True

    playful = [key for key in phrases("voices") if key.startswith("question_")]
    key = "only_one" if again else playful[conversation.questions_asked % len(playful)]
    asked = line(f"voices.{key}", "turn", name=name)
    conversation.ask(Question(asked, answer, unanswered=go_on, any_speech=True))
