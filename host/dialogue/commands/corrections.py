"""The table puts the host right: who won something, and the score."""

from dataclasses import replace

from host.dialogue import asking_who
from host.dialogue.commands import moves
from host.dialogue.evening import Evening
from host.dialogue.replies import Reply, Request, say
from host.games.game import Confirm, Outcome, Transfer
from host.games.table import Table
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError

_MOST_POINTS = 999


def reclaim(evening: Evening, request: Request) -> Reply:
    """Where players do not call out, the host cannot have mistaken one for another."""
    if request.intent.name not in evening.playing.game.moves:
        return [say(line("table.goes_by_turns"))]
    return moves.made(evening, request, even_if_paused=True)


def rescore(evening: Evening, request: Request) -> Reply:
    match, intent = evening.playing, request.intent
    state, table = match.state, match.state.table
    if match.game.rescore is None:
        return [say(line("table.no_rescoring"))]
    me = _speaker(table, request)
    if (name := intent.value or me) is None:
        asked = "table.who_gains" if intent.name in ("add_points", "move_points") else "table.whose"
        return [asking_who.question(request, line(asked, "turn"))]
    seat, count = _seat(table, name), _count(request)
    match intent.name:
        case "add_points":
            wanted = Transfer(count, to=seat)
        case "take_points":
            wanted = Transfer(count, source=seat)
        case "set_score":
            more = count - state.scores[seat]
            wanted = Transfer(more, to=seat) if more >= 0 else Transfer(-more, source=seat)
        case _:
            loser = intent.slots.get("player") or (me if table.find(me) != seat else None)
            able = [one for one in table.sides if one != seat and state.scores[one] > 0]
            loser = loser or (table.name(able[0]) if len(able) == 1 else None)
            if loser is None:
                return [asking_who.question(request, line("table.who_loses", "turn"), "player")]
            wanted = Transfer(count, to=seat, source=_seat(table, loser))
    if not wanted.count or wanted.to == wanted.source:
        return [say(line("table.has_already", name=table.name(seat), score=state.scores[seat]))]
    outcome = match.game.rescore(state, _with_no_debt(evening, wanted))
    return moves.play(evening, _warning_of_the_record(evening, outcome))


def _with_no_debt(evening: Evening, wanted: Transfer) -> Transfer:
    state = evening.playing.state
    if wanted.source is None:
        return wanted
    if (has := state.scores[wanted.source]) <= 0:
        raise RefusalError(line("table.nothing_to_lose", name=state.table.name(wanted.source)))
    return replace(wanted, count=min(wanted.count, has))


def _warning_of_the_record(evening: Evening, outcome: Outcome) -> Outcome:
    """The end of a game tells of the record itself."""
    match = evening.playing
    is_made = not any(isinstance(item, Line | Confirm) for item in outcome)
    is_news = is_made and match.history.sets_record and not match.state.winners
    return [*outcome, line("session.no_record")] if is_news else outcome


def _count(request: Request) -> int:
    said = request.intent.slots.get("count") or ("" if request.intent.name == "set_score" else "1")
    if said == "all":
        return _MOST_POINTS  # Nobody gives up more than they have.
    if not (said.isdecimal() and len(said) < 10 and int(said) <= _MOST_POINTS):
        raise RefusalError(line("table.say_a_number", most=_MOST_POINTS))
    return int(said)


def _speaker(table: Table, request: Request) -> str | None:
    """A voice is not proof enough, since a score may go down."""
    return request.name or (table.names[table.humans[0]] if len(table.humans) == 1 else None)


def _seat(table: Table, name: str) -> int:
    if (seat := table.find(name)) is None:
        raise RefusalError(line("session.unknown_name", name=name, names=table.names))
    return seat
