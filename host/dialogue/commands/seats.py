"""Seats change during a game: nobody's absence freezes the table."""

from host.dialogue import asking_who, names, player_facts
from host.dialogue.commands import flow, moves
from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Reply, Request, say
from host.dialogue.seating import check_room
from host.games.events import HandedToBot, Joined, Renamed, Returned, RuleChanged, SatOut, Voted
from host.games.table import Table
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError


def join(evening: Evening, request: Request) -> Reply:
    table = evening.playing.state.table
    given = names.split(request.intent.value or request.name)
    if not given:
        return [say(line("setup.how_to_join"))]
    if given[1:]:
        return [request.about(name) for name in given]
    if names.find(given[0], table.names):
        return come_back(evening, request)
    name = names.checked(given[0], table.names)
    check_room(len(table.seats) + 1)
    warnings = names.warnings([name], table.names, evening.playing.game.name)
    return moves.play(evening, [Joined(name, None), *warnings])


def add_bot(evening: Evening, request: Request) -> Reply:
    table = evening.playing.state.table
    check_room(len(table.seats) + 1)
    strength = request.intent.value or evening.home.settings.bot_strength
    return moves.play(evening, [Joined(names.bot_name(table.names), strength)])


def remove_bot(evening: Evening, request: Request) -> Reply:
    seats = evening.playing.state.table.seats
    if not (bots := [seat.name for seat in seats if seat.bot and not seat.away]):
        return [say(line("setup.no_bot_to_remove"))]
    return sit_out(evening, request.about(bots[-1]))


@asking_who.if_unnamed("setup.who_sits_out")
def sit_out(evening: Evening, request: Request, name: str) -> Reply:
    table, seat = _seat_of(evening, name)
    if table.seats[seat].away:
        raise RefusalError(line("session.not_in_play", name=table.name(seat)))
    if len(set(table.present) - {seat}) < evening.playing.game.min_seats:
        raise RefusalError(line("session.too_few_left", name=table.name(seat)))
    return moves.play(evening, [SatOut(seat)])


def come_back(evening: Evening, request: Request) -> Reply:
    if request.intent.value or request.name:
        return _come_back(evening, request)
    table = evening.playing.state.table
    gone = [n for n, seat in enumerate(table.seats) if seat.away or _is_handed_over(evening, n)]
    if len(gone) == 1:
        return _come_back(evening, request.about(table.names[gone[0]]))
    if not gone:
        return [say(line("setup.nobody_is_away"))]
    return [asking_who.question(request, line("setup.who_is_back"))]


def _come_back(evening: Evening, request: Request) -> Reply:
    table, seat = _seat_of(evening, request.intent.value or request.name or "")
    is_away, strength = table.seats[seat].away, table.seats[seat].bot
    if _is_handed_over(evening, seat) or (is_away and not strength):
        return moves.play(evening, [Returned(seat)])
    if is_away and strength:
        return moves.play(evening, [HandedToBot(seat, strength)])
    return [say(line("session.already_playing", name=table.name(seat)))]


@asking_who.if_unnamed("setup.whose_name")
def rename(evening: Evening, request: Request, name: str) -> Reply:
    table, seat = _own_seat_of(evening, name)
    others = [one for n, one in enumerate(table.names) if n != seat]
    new = names.checked(names.tidy(request.intent.slots.get("new", "")), others)
    team = names.team_name(new) if table.seats[seat].team else None
    facts = player_facts.renamed(evening.settings, table.names[seat], new)
    events = [Renamed(seat, new, team), *(RuleChanged(*one) for one in facts.items())]
    notes = player_facts.still_pronounced(evening.settings, table.names[seat])
    notes += names.warnings([new], others, evening.playing.game.name)
    return moves.play(evening, [*events, *notes])


@asking_who.if_unnamed("setup.whose_seat")
def hand_to_bot(evening: Evening, request: Request, name: str) -> Reply:
    table, seat = _seat_of(evening, name)
    if table.is_bot(seat):
        raise RefusalError(line("session.bot_named", name=table.name(seat)))
    return moves.play(evening, [HandedToBot(seat, evening.home.settings.bot_strength)])


def skip(evening: Evening, request: Request) -> Reply:
    """Passes a player's turn or vote. With no name, it is whoever the table is waiting for."""
    state = flow.unfinished(evening)
    if request.intent.value is None:
        awaited = None if state.awaited is None else state.table.names[state.awaited]
        name = request.sender or awaited
        return [request.about(name) if name else say(line("session.nobodys_turn"))]
    table, seat = _seat_of(evening, request.intent.value)
    if table.ballot and seat in table.ballot.voters and seat not in table.ballot.votes:
        return moves.play(evening, [Voted(seat, None)])
    if table.is_bot(seat):
        return [say(line("session.bot_named", name=table.name(seat)))]
    skipped = moves.made(evening, request) if seat == state.awaited else []
    return skipped or [say(line("session.not_awaited", name=table.name(seat)))]


def unknown(evening: Evening, request: Request) -> Reply:
    """Usually a name that nobody has, which is refused; else a command out of place."""
    _seat_of(evening, request.intent.value or "")
    return [say(line("table.not_now")), PROMPT]


def _is_handed_over(evening: Evening, seat: int) -> bool:
    """Whether a bot is playing in a person's seat."""
    match = evening.playing
    tables = (step.state.table for step in match.history.backwards())
    was_a_persons = any(seat < len(one.seats) and not one.is_bot(seat) for one in tables)
    return match.state.table.is_bot(seat) and was_a_persons


def _own_seat_of(evening: Evening, name: str) -> tuple[Table, int]:
    table = evening.playing.state.table
    if (seat := table.own_seat(names.find(name, table.names))) is None:
        raise RefusalError(line("session.unknown_name", name=name, names=table.names))
    return table, seat


def _seat_of(evening: Evening, name: str) -> tuple[Table, int]:
    """The one that they play from."""
    table, seat = _own_seat_of(evening, name)
    return table, table.side(seat)
