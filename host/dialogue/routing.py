"""From the policy's decision to the handler whose business it is."""

from collections.abc import Sequence
from dataclasses import replace

from host.dialogue import authors, clarifying, misses, names
from host.dialogue.commands import (
    COMMANDS,
    DAILY,
    DAILY_OVER,
    MOVE,
    OVER,
    PRACTICE,
    PRACTICE_OVER,
    SETUP,
    Command,
    answers,
    votes,
    words,
)
from host.dialogue.evening import Evening
from host.dialogue.replies import (
    PROMPT,
    Act,
    Effect,
    Question,
    Replan,
    Reply,
    Request,
    Trigger,
    is_public,
    say,
)
from host.dialogue.states import Stage
from host.games import all_games
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError
from host.policy import Reason, Situation, Stakes
from host.understanding.meaning import REPLIES, Context, Intent


def situation_in(context: Context) -> Situation:
    """With the stakes that the commands and that phase of the game declare."""
    stakes = {name: command.stakes for name, command in COMMANDS.items()}
    if (game := all_games().get(context.game or "")) is None:
        return Situation(context, stakes)
    stakes = {**game.stakes, **stakes, **game.phase(context.phase).stakes}
    moves = [name for name in game.moves if stakes.get(name) is not Stakes.HARMLESS]
    return Situation(context, stakes, game.checks, moves)


def situation(evening: Evening, request: Request) -> Situation:
    """As it is for this request's sender. The request's intent is not yet known."""
    question = question_for(evening, request.sender if request.private else None)
    plain = situation_in(evening.context(request.moment, question))
    now = replace(plain, private=request.private, has_checked=evening.dialogue.wait.checked)
    now = replace(now, awaited=misses.awaited_speaker(evening, request))
    if (match := evening.match) and (awaited := match.state.awaited) is not None:
        in_another_voice = request.attribution.rules_out(*match.state.table.members(awaited))
        theirs = match.game.phase(match.state.phase).turn_moves
        now = replace(now, not_the_speakers=theirs if in_another_voice else ())
    if question is None:
        return now
    began_before = request.moment is not None and request.moment < evening.announcer.last_question
    return replace(
        now,
        stakes={**now.stakes, "yes": question.stakes},
        checked=now.checked if question.in_passing else {},
        offered=question.offers,
        wants_any_speech=question.any_speech and _may_answer(request, question),
        before_the_question=began_before,
    )


def question_for(evening: Evening, phone: str | None) -> Question | None:
    return evening.dialogue.private_questions.get(phone or "") or evening.dialogue.question


def command_for(evening: Evening, request: Request) -> Command:
    if votes.is_late(evening, request):
        return Command(votes.late)
    name = "clue" if words.wants_a_clue(evening, request) else request.intent.name
    is_over = evening.dialogue.stages[0] is Stage.OVER and not evening.dialogue.paused
    if evening.match is None:
        first = SETUP
    elif evening.practice:
        first = PRACTICE | (PRACTICE_OVER if is_over else {})
    elif evening.match.header.daily:
        first = DAILY | (DAILY_OVER if is_over else {})
    else:
        first = OVER if is_over else {}
    return first.get(name) or COMMANDS.get(name, MOVE)


def first_up(evening: Evening, request: Request) -> Reply:
    """What was asked for at set-up before there was a game and a player, now that there are."""
    seating = evening.lobby.seating
    if evening.dialogue.question or not (seating.first_up and seating.game and seating.people):
        return []
    wanted = replace(request, intent=Intent(seating.first_up))
    return [Replan(replace(seating, first_up=None)), wanted]


def sorted_out(evening: Evening, acts: Sequence[Act]) -> tuple[list[Act], list[Act]]:
    """The acts to do, in order, and those to ask about."""
    heeded = [act for act in acts if act.decision.action != "ignore"]
    heeded.sort(key=lambda act: command_for(evening, act.request).place(act.request))
    clear: list[Act] = []
    doubtful: list[Act] = []
    for act in heeded:
        in_doubt = act.decision.action == "ask" and act.decision.reason is not Reason.GAME_CHECKS
        # Neither "start" nor "she's five" may go ahead of the names that came with it.
        named = {name for one in doubtful for name in names.split(one.request.intent.value)}
        is_about_them = evening.match is None and act.request.intent.value in named
        must_wait = doubtful and (is_about_them or command_for(evening, act.request).comes_last)
        (doubtful if in_doubt or must_wait else clear).append(act)
    return clear, doubtful


def for_the_phone_alone(evening: Evening, acts: Sequence[Act]) -> list[Act]:
    """Questions that came with other acts. They are answered apart, or a move would tell all."""
    stakes = situation(evening, acts[0].request).stakes
    told = [
        act
        for act in acts
        if act.decision.action == "act" and stakes.get(act.request.intent.name) is Stakes.HARMLESS
    ]
    return told if len(told) < len(acts) else []


def ask(evening: Evening, acts: Sequence[Act], has_asked: bool) -> Reply:
    """With `has_asked`, an act that came with these has left a question open already.

    Raises RefusalError for what could not be done anyway.
    """
    understood = [act for act in acts if act.decision.reason is not Reason.PART_MISSED]
    ways = [_how_to(evening, act) for act in understood]
    told = [effect for way in ways for effect in way]
    offered = [act for act, way in zip(understood, ways, strict=True) if not way]
    if offered and not has_asked:
        for act in offered:
            authors.check(evening, act.request, command_for(evening, act.request).concerns)
        missed = [] if understood == acts else [_unclear("session.part_unclear")]
        return [*told, *missed, *clarifying.ask(evening, *offered)]
    is_whole = understood == acts and not offered
    return told if is_whole else [*told, _unclear("session.part_missed"), PROMPT]


def _how_to(evening: Evening, act: Act) -> Reply:
    """A request that was put as a question is told how it is done, where there is that to tell."""
    intent = act.request.intent
    return (
        answers.how_to(evening, intent.name)
        if intent.kind == "question" and not intent.doubts
        else []
    )


def _unclear(key: str) -> Effect:
    return say(line(key, "unclear"), event="unclear")


def respond(evening: Evening, act: Act) -> Reply:
    """To an act that the policy let through."""
    request = act.request
    if own := request.private and evening.dialogue.private_questions.get(request.sender or ""):
        if (answer := own.answer(request)) is not None:
            return answer
        if request.intent.name in (*REPLIES, "never_mind"):
            return [say(line("session.never_mind"))]
    return [request]


def act(evening: Evening, request: Request) -> Reply:
    """Raises RefusalError for what cannot be done."""
    command, question = command_for(evening, request), evening.dialogue.question
    authors.check(evening, request, command.concerns)
    if question is None:
        return command.handler(evening, request)
    name, may_answer = request.intent.name, _may_answer(request, question)
    if name == "never_mind" and may_answer:
        return [Trigger.SETTLED, say(line("session.never_mind")), PROMPT]
    if command.aside and not (question.any_speech and may_answer and name != "repeat"):
        return command.handler(evening, request)
    if may_answer and (answer := question.answer(request)) is not None:
        return [Trigger.SETTLED, *answer]
    if name in REPLIES:
        return [Trigger.SETTLED, say(line("session.never_mind")), PROMPT]
    if request.sender is None:
        return [Trigger.SETTLED, request]
    # One seat ends another's question only by a move, and only if that was a passing check.
    reply = command.handler(evening, request)
    if request.private and not any(map(is_public, reply)):
        return reply
    gives_way = question.in_passing and (may_answer or command is MOVE)
    if not gives_way and request.sender not in (question.whose or ()):
        raise RefusalError(line("session.question_first", question=question.line))
    return [Trigger.SETTLED, request]


def _may_answer(request: Request, question: Question) -> bool:
    return request.sender is None or not question.whose or request.sender in question.whose
