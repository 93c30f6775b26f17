"""Seats change during a game: nobody's absence freezes the table."""

from host.dialogue import names, player_facts
from host.dialogue.commands import flow, moves
from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Reply, Request, say
from host.games.events import HandedToBot, Joined, Renamed, Returned, RuleChanged, SatOut, Voted
from host.games.table import MAX_SEATS, Table
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError


def join(evening: Evening, request: Request) -> Reply:
    table = evening.playing.state.table
    seat = table.find(request.intent.value)
    if seat is not None and table.seats[seat].away:
        return moves.play(evening, [Returned(seat)])
    name = names.checked(names.tidy(request.intent.value or ""), table.names)
    _check_room(table)
    warnings = names.warnings([name], table.names, evening.playing.game.name)
    return moves.play(evening, [Joined(name, None), *warnings])


def add_bot(evening: Evening, request: Request) -> Reply:
    table = evening.playing.state.table
    _check_room(table)
    strength = request.intent.value or evening.home.settings.bot_strength
    return moves.play(evening, [Joined(names.bot_name(table.names), strength)])


def sit_out(evening: Evening, request: Request) -> Reply:
    table, seat = _who(evening, request)
    if table.seats[seat].away:
        raise RefusalError(line("session.not_in_play", name=table.name(seat)))
    if len(set(table.present) - {seat}) < evening.playing.game.min_seats:
        raise RefusalError(line("session.too_few_left", name=table.name(seat)))
    return moves.play(evening, [SatOut(seat)])


def come_back(evening: Evening, request: Request) -> Reply:
    table = evening.playing.state.table
    away = [n for n, seat in enumerate(table.seats) if seat.away]
    if len(away) == 1 and not (request.intent.value or request.name):
        return moves.play(evening, [Returned(away[0])])
    table, seat = _who(evening, request)
    handed_over = any(
        isinstance(event, HandedToBot) and event.seat == seat
        for step in evening.playing.history.backwards()
        for event in step.events
    )
    if table.is_bot(seat) and not handed_over and seat in away:
        return moves.play(evening, [HandedToBot(seat, table.seats[seat].bot or "")])
    if seat in away or (table.is_bot(seat) and handed_over):
        return moves.play(evening, [Returned(seat)])
    return [say(line("session.already_playing", name=table.name(seat)))]


def rename(evening: Evening, request: Request) -> Reply:
    table, side = _who(evening, request)
    own_seat = table.own_seat(request.intent.value or request.name)
    seat = side if own_seat is None else own_seat
    others = [name for n, name in enumerate(table.names) if n != seat]
    name = names.checked(names.tidy(request.intent.slots.get("new", "")), others)
    team = names.team_name(name) if table.seats[seat].team else None
    facts = player_facts.renamed(evening.settings, table.names[seat], name)
    events = [Renamed(seat, name, team), *(RuleChanged(*one) for one in facts.items())]
    return moves.play(
        evening, [*events, *names.warnings([name], others, evening.playing.game.name)]
    )


def hand_to_bot(evening: Evening, request: Request) -> Reply:
    table, seat = _who(evening, request)
    if table.is_bot(seat):
        raise RefusalError(line("session.bot_named", name=table.name(seat)))
    return moves.play(evening, [HandedToBot(seat, evening.home.settings.bot_strength)])


def skip(evening: Evening, request: Request) -> Reply:
    """Passes a player's turn or vote."""
    state = flow.unfinished(evening)
    table, seat = _who(evening, request)
    if table.ballot and seat in table.ballot.voters and seat not in table.ballot.votes:
        return moves.play(evening, [Voted(seat, None)])
    if table.is_bot(seat):
        return [say(line("session.bot_named", name=table.name(seat)))]
    skipped = moves.made(evening, request) if seat == state.awaited else []
    return skipped or [say(line("session.not_awaited", name=table.name(seat)))]


def unknown(evening: Evening, request: Request) -> Reply:
    """Usually a name that nobody has, which `_who` refuses; else a command out of place."""
    _who(evening, request)
    return [say(line("table.not_now")), PROMPT]


def _who(evening: Evening, request: Request) -> tuple[Table, int]:
    """The player named, or who spoke, or the only person there."""
    table = evening.playing.state.table
    name = request.intent.value or request.name
    if name is None and len(table.humans) == 1:
        return table, table.humans[0]
    seat = table.find(name)
    if seat is None:
        key = "session.unknown_name" if name else "session.say_who"
        raise RefusalError(line(key, name=name, names=table.names, example=table.name(0)))
    return table, seat


def _check_room(table: Table) -> None:
    if len(table.seats) >= MAX_SEATS:
        raise RefusalError(line("setup.too_many", most=MAX_SEATS))
