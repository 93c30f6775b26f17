"""How the host asks, once the policy has said that it must."""

from collections.abc import Sequence
from dataclasses import replace

from host.dialogue import authors, guesses, misses, names
from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Act, Question, Reply, Request, Trigger, say
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import phrases
from host.policy import Attribution, Decision, Reason
from host.settings.options import title_of
from host.understanding.meaning import EVEN, NOT_UNDERSTOOD, OFFER, REPLIES, Intent

_GUESSES = (Reason.MAY_BE_TALK, Reason.MAY_BE_A_QUESTION)


def ask(evening: Evening, act: Act, *others: Act) -> Reply:
    """One question, about this act and the others of its utterance."""
    request, decision = act.request, act.decision
    reason, question = decision.reason, evening.dialogue.question
    checked = [Trigger.CHECKED] if reason is Reason.HIGH_STAKES else []
    was_heard = reason in (Reason.HIGH_STAKES, *_GUESSES)
    if reason is Reason.TWO_AT_ONCE:
        return [say(line("session.two_at_once", "unclear"), event="unclear")]
    if reason is Reason.MISSED:
        return misses.missed(evening, request, line("session.missed", "unclear"))
    is_a_reply = request.intent.name in REPLIES and "who" not in request.intent.slots
    if is_a_reply and was_heard:
        # "Did you say yes?" would only be another question of the kind.
        return [*checked, say(line("session.yes_or_no", "unclear"), event="unclear")]
    is_owed_an_answer = question and not question.in_passing and request.spoken
    if is_owed_an_answer and was_heard:
        return [*checked, PROMPT]
    if is_owed_an_answer or is_a_reply or not decision.options:
        return misses.missed(evening, request, line("session.unclear", "unclear"))
    settled = [Trigger.SETTLED] if question and not request.private else []
    if reason is Reason.ANOTHER_VOICE:
        return [*settled, _was_it_theirs(evening, request)]
    return [*settled, *checked, _which(evening, act, others)]


def not_understood(evening: Evening, request: Request) -> Reply:
    """Table talk gets no reply, but typing and "host, ..." do: two or three things to say."""
    intent, match = request.intent, evening.match
    if _is_beyond_the_host(intent):
        key = "cannot_answer" if intent.kind == "question" else "cannot_do"
        return [say(line(f"session.{key}"))]
    if intent.name == "lead_in" and misses.awaited_speaker(evening, request):
        return misses.missed(evening, request, line("session.missed", "unclear"))
    if request.spoken and (intent.name == "lead_in" or not intent.addressed):
        return []
    if evening.dialogue.paused:
        return [say(line("session.still_paused", "unclear"), event="unclear")]
    phase = evening.phase(evening.state)
    in_play = evening.unfinished and not evening.dialogue.question
    book = phrases(match.game.name if match and in_play else "session")
    moment = evening.lobby.stage if phase == "setup" else phase
    things = book.get("can_say", {}).get(moment) or book["suggestions"].get(moment) or ["help"]
    return misses.missed(evening, request, line("session.not_understood", "unclear", things=things))


def answers_to(evening: Evening, question: Question) -> list[str]:
    """Those that are worth a button."""
    words, facts = phrases("views")["suggestions"], question.line.args
    if question.any_speech:
        return [words["skip"]]
    if "second" in facts:
        return [facts["first"], facts["second"], words["neither"]]
    if question.kind != "choice" or question.offers:
        return list(phrases("session")["suggestions"]["confirm"])
    seated = evening.state.table.names if evening.state else evening.people
    return [*(question.whose or facts.get("names") or seated), words["never_mind"]]


def _is_beyond_the_host(intent: Intent) -> bool:
    """It was understood, and plainly asked of the host. `NOT_UNDERSTOOD` has the same name."""
    understood = intent.loose or intent.kind == "question" or intent != NOT_UNDERSTOOD
    return intent.name == NOT_UNDERSTOOD.name and understood and not intent.doubts


def _which(evening: Evening, act: Act, others: Sequence[Act]) -> Question:
    request, decision = act.request, act.decision
    first, rest = decision.options[0], [one.request.confirmed(one.request.intent) for one in others]
    letters = [one for one in decision.options if one.name == first.name and one.is_a_letter]
    offered = letters[:2] if len(letters) > 1 and not rest else [first]

    def answer(reply: Request) -> Reply | None:
        if first.name in REPLIES and _is_a_vote(reply.intent):
            return [reply]
        if evening.match is None and _goes_on_from(first, reply.intent):
            return [request.confirmed(first), *rest, reply]
        if chosen := _choice(reply.intent, offered):
            return [request.confirmed(chosen), *rest]
        return [question] if reply.intent.name == "yes" else None

    # Where a letter is in doubt, another letter puts it right. Otherwise play can just go on.
    kind = "choice" if first.is_a_letter else OFFER
    if rest:
        intents = (first, *(one.intent for one in rest))
        parts = [guesses.guess(evening, one, decision.text) for one in intents]
        key = "session.guess_two" if len(parts) == 2 else "session.guess_several"
        wording = line(key, "unclear", parts=parts)
    else:
        wording = _wording(evening, offered, decision)
    question = Question(wording, answer, kind, authors.answerers(evening, request), first)
    return question


def _is_a_vote(reply: Intent) -> bool:
    """After "Are you all against it?", "Cleo says yes" is her vote, and no agreement."""
    return reply.name in ("yes", "no") and bool(reply.speaker or reply.slots)


def _goes_on_from(offered: Intent, reply: Intent) -> bool:
    """At set-up, "start" or "and Dad too" lets a likely guess stand. Dropping it would lose it."""
    adds = reply.name in ("names", "join") and not (reply.bare or reply.slots)
    are_new = set(names.split(reply.value)).isdisjoint(names.split(offered.value))
    only_adds = offered.name in ("names", "bots", "add_bot", "age") and "who" not in offered.slots
    return only_adds and offered.chance > EVEN and (reply.name == "start" or (adds and are_new))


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


def _wording(evening: Evening, offered: Sequence[Intent], decision: Decision) -> Line:
    first = offered[0]
    if len(offered) > 1:
        return line("session.which_letter", "unclear", first=first.value, second=offered[1].value)
    if first.is_a_letter and first.bare and decision.reason not in _GUESSES:
        return line("session.that_letter", "unclear", letter=first.value)
    return replace(guesses.guess(evening, first, decision.text), cue="unclear")
