"""How the host asks, once the policy has said that it must."""

from collections.abc import Sequence
from dataclasses import replace

from host.dialogue import authors
from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Act, Question, Reply, Request, Trigger, say
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import own_or_common, phrases
from host.policy import Attribution, Reason
from host.settings.options import title_of
from host.understanding.meaning import OFFER, REPLIES, Intent

_GUESSES = (Reason.MAY_BE_TALK, Reason.MAY_BE_A_QUESTION)


def ask(evening: Evening, act: Act, *others: Act) -> Reply:
    """One question, about this act and the others of its utterance."""
    request, decision = act.request, act.decision
    reason, question = decision.reason, evening.dialogue.question
    checked = [Trigger.CHECKED] if reason is Reason.HIGH_STAKES else []
    was_heard = reason in (Reason.HIGH_STAKES, *_GUESSES)
    if reason is Reason.TWO_AT_ONCE:
        return [say(line("session.two_at_once", "unclear"), event="unclear")]
    if request.intent.name in REPLIES and was_heard:
        # "Did you say yes?" would only be another question of the kind.
        return [*checked, say(line("session.yes_or_no", "unclear"), event="unclear")]
    is_owed_an_answer = question and not question.in_passing and request.spoken
    if is_owed_an_answer and was_heard:
        return [*checked, PROMPT]
    if is_owed_an_answer or request.intent.name in REPLIES or not decision.options:
        return [say(line("session.unclear", "unclear"), event="unclear")]
    settled = [Trigger.SETTLED] if question and not request.private else []
    if reason is Reason.ANOTHER_VOICE:
        return [*settled, _was_it_theirs(evening, request)]
    return [*settled, *checked, _which(evening, act, others)]


def not_understood(evening: Evening, request: Request) -> Reply:
    """Table talk gets no reply, but typing and "host, ..." do: two or three things to say."""
    intent, match = request.intent, evening.match
    if request.spoken and (intent.name == "lead_in" or not intent.addressed):
        return []
    if evening.dialogue.paused:
        return [say(line("session.still_paused", "unclear"), event="unclear")]
    phase = evening.phase(evening.state)
    in_play = evening.unfinished and not evening.dialogue.question
    book = phrases(match.game.name if match and in_play else "session")
    moment = evening.lobby.stage if phase == "setup" else phase
    things = book.get("can_say", {}).get(moment) or book["suggestions"].get(moment) or ["help"]
    return [say(line("session.not_understood", "unclear", things=things), event="unclear")]


def _which(evening: Evening, act: Act, others: Sequence[Act]) -> Question:
    request, decision = act.request, act.decision
    first, rest = decision.options[0], [one.request.confirmed(one.request.intent) for one in others]
    letters = [one for one in decision.options if one.name == first.name and one.is_a_letter]
    offered = letters[:2] if len(letters) > 1 and not rest else [first]

    def answer(reply: Request) -> Reply | None:
        if chosen := _choice(reply.intent, offered):
            return [request.confirmed(chosen), *rest]
        return [question] if reply.intent.name == "yes" else None

    # Where a letter is in doubt, another letter puts it right. Otherwise play can just go on.
    kind = "choice" if first.is_a_letter else OFFER
    wording = _wording(evening, offered, guessed=decision.reason in _GUESSES)
    if rest:
        parts = [_meant(evening, one) for one in (first, *(one.intent for one in rest))]
        wording = line("session.guess_several", "unclear", parts=parts)
    question = Question(wording, answer, kind, authors.answerers(evening, request), first)
    return question


def _was_it_theirs(evening: Evening, request: Request) -> Question:
    intent, state = request.intent, evening.playing.state

    def answer(reply: Request) -> Reply | None:
        agreed = reply.intent.name == "yes" or reply.intent.repeats(intent)
        # With no attribution it teaches the host, who evidently has this voice wrong.
        return [replace(request, attribution=Attribution())] if agreed else None

    key = "voices.was_that_your_letter" if intent.is_a_letter else "voices.was_that_you"
    name = state.table.name(state.awaited or 0)
    asked = line(key, "unclear", value=title_of(intent.value or ""), name=name)
    return Question(asked, answer, OFFER, authors.answerers(evening, request), intent)


def _choice(reply: Intent, offered: Sequence[Intent]) -> Intent | None:
    first = offered[0]
    if reply.name == "letter" and first.is_a_letter:
        return replace(first, value=reply.value)
    if reply.name == "second" and len(offered) > 1:
        return offered[1]
    agreed = reply.name == "yes" and len(offered) == 1
    return first if agreed or reply.repeats(first) or reply.name == "first" else None


def _wording(evening: Evening, offered: Sequence[Intent], guessed: bool) -> Line:
    first, game = offered[0], evening.match.game.name if evening.match else None
    if len(offered) > 1:
        return line("session.which_letter", "unclear", first=first.value, second=offered[1].value)
    if first.is_a_letter and first.bare and not guessed:
        return line("session.that_letter", "unclear", letter=first.value)
    value = title_of(first.value or "")
    if guessed and (guess := own_or_common(game, "session", f"guess_{first.name}")):
        return line(guess, "unclear", value=value)
    key = "session.guess" if guessed else "session.did_you_say"
    return line(key, "unclear", words=_meant(evening, first))


def _meant(evening: Evening, intent: Intent) -> Line:
    game = evening.match.game.name if evening.match else None
    plain = "session.meant_with_letter" if intent.is_a_letter else "session.meant"
    key = own_or_common(game, "session", f"meant_{intent.name}") or plain
    return line(key, name=title_of(intent.name), value=title_of(intent.value or ""))
