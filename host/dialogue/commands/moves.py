"""Handing a move to the game, and making a reply of its outcome."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from host.dialogue import authors, clarifying
from host.dialogue.evening import Evening
from host.dialogue.replies import (
    PROMPT,
    Effect,
    Keep,
    Question,
    Record,
    Reply,
    Request,
    confirm,
    say,
)
from host.games.events import Event
from host.games.game import AskWho, Confirm, Move, Outcome
from host.games.turns import why_not_theirs
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError


def move(evening: Evening, request: Request) -> Reply:
    return made(evening, request) or clarifying.not_understood(evening, request)


def made(evening: Evening, request: Request, even_if_paused: bool = False) -> Reply:
    """Empty if the game makes nothing of it."""
    is_held_up = evening.dialogue.paused and not even_if_paused
    outcome = [] if is_held_up else outcome_of(evening, request)
    reply = play(evening, outcome, whose=authors.answerers(evening, request))
    if any(isinstance(item, Event) for item in outcome):
        heard = request.intent, request.voiceprint, request.attribution
        reply.append(Keep(partial(evening.voices.learn_from_move, evening.playing, *heard)))

    def as_theirs(answer: Request) -> Reply | None:
        named = replace(request.intent, speaker=answer.intent.value)
        is_a_name = answer.intent.name == "name"
        return [replace(request, intent=named, voiceprint=None)] if is_a_name else None

    asked = (item.question for item in outcome if isinstance(item, AskWho))
    return [*reply, *(Question(one, as_theirs, "choice") for one in asked)]


def outcome_of(evening: Evening, request: Request) -> Outcome:
    """The game's answer to an intent; empty if it has none."""
    match = evening.match
    if match is None or (handler := match.game.moves.get(request.intent.name)) is None:
        return []
    table, heard_as = match.state.table, request.attribution
    seat = table.find(request.name)
    if seat is not None and seat not in table.humans:
        key = "session.bot_named" if table.is_bot(seat) else "session.not_in_play"
        raise RefusalError(line(key, name=table.name(seat)))
    move = Move(
        request.intent,
        evening.announcer.state_at(request.moment) or match.state,
        seat,
        request.spoken,
        request.sure,
        request.private,
        table.find(heard_as.name),
        frozenset(n for n in table.humans if heard_as.rules_out(*table.members(n))),
        request.seconds_left,
        request.sender is not None,
    )
    for_the_awaited = request.intent.name in match.game.phase(match.state.phase).turn_moves
    if for_the_awaited and (refusal := why_not_theirs(match.state, move)):
        return refusal
    return handler(match.state, move, match.services("move"))


def play(
    evening: Evening, outcome: Outcome, by_player: bool = True, whose: Sequence[str] | None = None
) -> list[Effect]:
    """Its events, then its lines, then its questions."""
    events = [item for item in outcome if isinstance(item, Event)]
    reply: list[Effect] = [Record(events, by_player)] if events else []
    if lines := [item for item in outcome if isinstance(item, Line)]:
        reply.append(say(*lines))
    for item in outcome:
        if isinstance(item, Confirm):
            reply.append(confirm(item.question, *play(evening, item.events), whose=whose))
    return [*reply, PROMPT] if events and not evening.dialogue.paused else reply
