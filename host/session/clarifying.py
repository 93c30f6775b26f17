"""Speech that was not clear enough to act on: the host asks which was meant."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from host.intents.meaning import Intent
from host.lines import Line, line
from host.phrasebook import own_or_common
from host.session.conversation import Conversation, Question, Said
from host.settings.options import title_of
from host.text import ALPHABET


def ask_which(
    conversation: Conversation, said: Said, options: Sequence[Intent], act: Callable[[Said], None]
) -> None:
    first = options[0]
    letters = [one for one in options if one.name == first.name and _is_letter(one)]
    offered = letters[:2] if len(letters) > 1 else [first]

    def answer(reply: Said) -> bool:
        chosen = _choice(reply.intent, offered)
        if chosen:
            act(replace(said, intent=replace(chosen, doubtful=False)))
        elif reply.intent.name == "yes":
            conversation.ask(question)
        return chosen is not None or reply.intent.name == "yes"

    game = conversation.match.game.name if conversation.match else None
    question = Question(_wording(game, offered), answer, "choice")
    conversation.ask(question)


def _is_letter(intent: Intent) -> bool:
    return intent.value in set(ALPHABET)


def _choice(reply: Intent, offered: Sequence[Intent]) -> Intent | None:
    first = offered[0]
    if reply.name == "letter" and _is_letter(first):
        return replace(first, value=reply.value)
    if reply.name == "second" and len(offered) > 1:
        return offered[1]
    agreed = reply.name == "yes" and len(offered) == 1
    named = reply.name in ("name", "letter") and reply.value == first.value
    return first if agreed or named or reply.name == "first" else None


def _wording(game: str | None, offered: Sequence[Intent]) -> Line:
    first = offered[0]
    if len(offered) > 1:
        return line("session.which_letter", "unclear", first=first.value, second=offered[1].value)
    if _is_letter(first) and first.bare:
        return line("session.that_letter", "unclear", letter=first.value)
    plain = "session.meant_with_letter" if _is_letter(first) else "session.meant"
    key = own_or_common(game, "session", f"meant_{first.name}") or plain
    meant = line(key, name=title_of(first.name), value=title_of(first.value or ""))
    return line("session.did_you_say", "unclear", words=meant)
