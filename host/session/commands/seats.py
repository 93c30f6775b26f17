"""Seats change during a game: nobody's absence freezes the table."""

from host.games.events import HandedToBot, Joined, Renamed, Returned, RuleChanged, SatOut, Voted
from host.games.table import MAX_SEATS, Table
from host.lines import line
from host.phrasebook import RefusalError
from host.session import names
from host.session.commands import flow
from host.session.conversation import Conversation, Said


def join(conversation: Conversation, said: Said) -> None:
    table = conversation.playing.state.table
    seat = table.find(said.intent.value)
    if seat is not None and table.seats[seat].away:
        conversation.play([Returned(seat)])
        return
    name = names.checked(names.tidy(said.intent.value or ""), table.names)
    _check_room(table)
    conversation.play(
        [Joined(name, None), *names.warnings([name], table.names, conversation.playing.game.name)]
    )


def add_bot(conversation: Conversation, said: Said) -> None:
    table = conversation.playing.state.table
    _check_room(table)
    strength = said.intent.value or conversation.home.settings.bot_strength
    conversation.play([Joined(names.bot_name(table.names), strength)])


def sit_out(conversation: Conversation, said: Said) -> None:
    table, seat = _who(conversation, said)
    if table.seats[seat].away:
        raise RefusalError(line("session.not_in_play", name=table.name(seat)))
    if len(set(table.present) - {seat}) < conversation.playing.game.min_seats:
        raise RefusalError(line("session.too_few_left", name=table.name(seat)))
    conversation.play([SatOut(seat)])


def come_back(conversation: Conversation, said: Said) -> None:
    table = conversation.playing.state.table
    away = [n for n, seat in enumerate(table.seats) if seat.away]
    if len(away) == 1 and not (said.intent.value or said.name):
        conversation.play([Returned(away[0])])
        return
    table, seat = _who(conversation, said)
    handed_over = any(
        isinstance(event, HandedToBot) and event.seat == seat
        for step in conversation.playing.history.backwards()
        for event in step.events
    )
    if table.is_bot(seat) and not handed_over and seat in away:
        conversation.play([HandedToBot(seat, table.seats[seat].bot or "")])
    elif seat in away or (table.is_bot(seat) and handed_over):
        conversation.play([Returned(seat)])
    else:
        conversation.say(line("session.already_playing", name=table.name(seat)))


def rename(conversation: Conversation, said: Said) -> None:
    table, side = _who(conversation, said)
    own_seat = table.own_seat(said.intent.value or said.name)
    seat = side if own_seat is None else own_seat
    others = [name for n, name in enumerate(table.names) if n != seat]
    name = names.checked(names.tidy(said.intent.slots.get("new", "")), others)
    conversation.home.voices.rename(table.names[seat], name)
    game = conversation.playing.game
    kept = (
        RuleChanged(rule.key, value)
        for rule in game.house_rules
        if (value := rule.also_for(rule.of(table.rules), table.names[seat], name))
    )
    conversation.play([Renamed(seat, name), *kept, *names.warnings([name], others, game.name)])


def hand_to_bot(conversation: Conversation, said: Said) -> None:
    table, seat = _who(conversation, said)
    if table.is_bot(seat):
        raise RefusalError(line("session.bot_named", name=table.name(seat)))
    conversation.play([HandedToBot(seat, conversation.home.settings.bot_strength)])


def skip(conversation: Conversation, said: Said) -> None:
    """Passes a player's turn or vote."""
    state = flow.unfinished(conversation)
    table, seat = _who(conversation, said)
    if table.ballot and seat in table.ballot.voters and seat not in table.ballot.votes:
        conversation.play([Voted(seat, None)])
    elif table.is_bot(seat):
        conversation.say(line("session.bot_named", name=table.name(seat)))
    elif seat != state.awaited or not flow.move(conversation, said):
        conversation.say(line("session.not_awaited", name=table.name(seat)))


def unknown(conversation: Conversation, said: Said) -> None:
    """Usually a name that nobody has, which `_who` refuses; else a command out of place."""
    _who(conversation, said)
    conversation.say(line("table.not_now"))
    conversation.prompt()


def _who(conversation: Conversation, said: Said) -> tuple[Table, int]:
    """The player named, or who spoke, or the only person there."""
    table = conversation.playing.state.table
    name = said.intent.value or said.name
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
