"""What was not clear enough to act on: the host offers its guess, or says what it can take."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from host.intents.meaning import OFFER, Intent
from host.lines import Line, line
from host.phrasebook import own_or_common, phrases
from host.session.conversation import Conversation, Question, Said
from host.settings.options import title_of
from host.text import ALPHABET
from host.voices import Attribution

Act = Callable[[Said], None]


def ask_which(conversation: Conversation, said: Said, options: Sequence[Intent], act: Act) -> None:
    first = options[0]
    if first.otherwise:
        _ask_if_command(conversation, replace(said, intent=first), first.otherwise, act)
        return
    letters = [one for one in options if one.name == first.name and _is_letter(one)]
    offered = letters[:2] if len(letters) > 1 else [first]

    def answer(reply: Said) -> bool:
        chosen = _choice(reply.intent, offered)
        if chosen:
            act(said.confirmed(chosen))
        elif reply.intent.name == "yes":
            conversation.ask(question)
        return chosen is not None or reply.intent.name == "yes"

    # Where a letter is in doubt, another letter puts it right. Otherwise play can just go on.
    kind = "choice" if _is_letter(first) else OFFER
    whose = conversation.answerers(replace(said, intent=first))
    question = Question(_wording(conversation, offered), answer, kind, in_passing=True, whose=whose)
    conversation.ask(question)


def ask_if_theirs(conversation: Conversation, said: Said, name: str, act: Act) -> None:
    """A move that only this player may make came in another voice."""

    def answer(reply: Said) -> bool:
        again = (reply.intent.name, reply.intent.value) == (said.intent.name, said.intent.value)
        if agreed := again or reply.intent.name == "yes":
            # With no attribution it teaches the host, who evidently has this voice wrong.
            act(replace(said, attribution=Attribution()))
        return agreed

    key = "voices.was_that_your_letter" if _is_letter(said.intent) else "voices.was_that_you"
    asked = line(key, "unclear", value=title_of(said.intent.value or ""), name=name)
    conversation.ask(
        Question(asked, answer, OFFER, in_passing=True, whose=conversation.answerers(said))
    )


def not_understood(conversation: Conversation) -> Line:
    """With the two or three things that can be said now."""
    phase, match = conversation.phase(conversation.state), conversation.match
    in_play = (
        match is not None and phase == match.state.phase != "over" and not conversation.question
    )
    book = phrases(match.game.name if match and in_play else "session")
    moment = conversation.lobby.stage if phase == "setup" else phase
    things = book.get("can_say", {}).get(moment) or book["suggestions"].get(moment, ())
    return line("session.not_understood", "unclear", things=things or ["help"])


def _ask_if_command(conversation: Conversation, said: Said, command: Intent, act: Act) -> None:
    def answer(reply: Said) -> bool:
        if reply.intent.name == "yes":
            # It has just been read back, so it stands as a typed word does.
            act(replace(said, intent=said.intent.confirmed(), spoken=False))
        elif reply.intent.name == "no":
            act(replace(said, intent=command))
        return reply.intent.name in ("yes", "no")

    asked = line("session.word_or_command", word=said.intent.value)
    conversation.ask(Question(asked, answer, whose=conversation.answerers(said)))


def _is_letter(intent: Intent) -> bool:
    return intent.value in set(ALPHABET)


def _choice(reply: Intent, offered: Sequence[Intent]) -> Intent | None:
    first = offered[0]
    if reply.name == "letter" and _is_letter(first):
        return replace(first, value=reply.value)
    if reply.name == "second" and len(offered) > 1:
        return offered[1]
    agreed = reply.name == "yes" and len(offered) == 1
    # Said a second time, it was meant.
    again = (reply.name, reply.value, reply.speaker) == (first.name, first.value, first.speaker)
    return first if agreed or again or reply.name == "first" else None


def _wording(conversation: Conversation, offered: Sequence[Intent]) -> Line:
    first = offered[0]
    if len(offered) > 1:
        return line("session.which_letter", "unclear", first=first.value, second=offered[1].value)
    if _is_letter(first) and first.bare and not first.guessed:
        return line("session.that_letter", "unclear", letter=first.value)
    game = conversation.match.game.name if conversation.match else None
    plain = "session.meant_with_letter" if _is_letter(first) else "session.meant"
    guess = own_or_common(game, "session", f"guess_{first.name}") if first.guessed else None
    value = title_of(first.value or "")
    if guess:
        return line(guess, "unclear", value=value)
    key = own_or_common(game, "session", f"meant_{first.name}") or plain
    meant = line(key, name=title_of(first.name), value=value)
    return line("session.guess" if first.guessed else "session.did_you_say", "unclear", words=meant)
