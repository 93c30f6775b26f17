"""Who may do what. A request's author is a seat, the table's own screen or the room's voice.

The screen and the voice belong to everyone, and act for whoever they name or the game awaits.
A seat acts for its own player alone. Each command says whom it concerns, by a function from here.
"""

from collections.abc import Callable, Collection, Sequence

from host.dialogue import wishes
from host.dialogue.evening import Evening
from host.dialogue.replies import Request
from host.english.text import fold
from host.games.history import Step
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError
from host.understanding.meaning import REPLIES

Concerns = Callable[[Evening, Request], Collection[str]]
_DELIVERY = ("speed", "volume")


def check(evening: Evening, request: Request, concerns: Concerns) -> None:
    """Raises RefusalError if a seat is acting for somebody else."""
    if request.sender is None:
        return
    intent, match, question = request.intent, evening.match, evening.dialogue.question
    by_name = intent.name == "name" or (match and intent.name in match.game.names_its_mover)
    names = [intent.speaker, intent.value if by_name else None, *concerns(evening, request)]
    concerned = {fold(name) for name in names if name} - {fold(request.sender)}
    if others := [name for name in _seated(evening) if fold(name) in concerned]:
        raise RefusalError(line("session.own_seat_only", name=request.sender, others=others))
    if question and intent.name in REPLIES:
        movers = question.whose
    else:
        movers = match.movers(match.state, intent.name) if match else None
    is_asked_in_private = (
        intent.name in REPLIES and request.sender in evening.dialogue.private_questions
    )
    if movers and request.sender not in movers and not is_asked_in_private:
        key = "session.not_your_move" if question or movers[1:] else "table.not_your_turn"
        raise RefusalError(line(key, names=movers, name=movers[0]))


def answerers(evening: Evening, request: Request) -> Sequence[str] | None:
    """Whose it is to answer a question about this request."""
    if request.sender or not evening.match:
        return [request.sender] if request.sender else None
    state = evening.match.state
    seat = state.table.find(request.name)
    named = None if seat is None else state.table.members(seat)
    return evening.match.movers(state, request.intent.name) or named


def owners(evening: Evening, request: Request) -> Collection[int]:
    """The seats whose own step this is, and which may therefore take it back."""
    match, intent = evening.playing, request.intent
    table = match.state.table
    if intent.name not in match.game.moves:
        return [seat for seat, name in enumerate(table.names) if name == request.sender]
    name = request.name or (intent.value if intent.name in match.game.names_its_mover else None)
    is_reserved = name is None and match.movers(match.state, intent.name)
    side = match.state.awaited if is_reserved else table.find(name)
    return [seat for seat in range(len(table.seats)) if table.side(seat) == side]


def nobody(evening: Evening, request: Request) -> Collection[str]:
    return ()


def everyone(evening: Evening, request: Request) -> Collection[str]:
    return evening.people


def everyone_in_mid_game(evening: Evening, request: Request) -> Collection[str]:
    return evening.people if evening.unfinished else ()


def those_named(evening: Evening, request: Request) -> Collection[str]:
    return [name.strip() for name in (request.intent.value or "").split(",")]


def their_whole_side(evening: Evening, request: Request) -> Collection[str]:
    """A team plays from one seat."""
    table = evening.playing.state.table
    side = table.find(request.intent.value or request.name)
    return () if side is None else table.members(side)


def the_player_in_question(evening: Evening, request: Request) -> Collection[str]:
    return [request.intent.slots.get("player", "")]


def the_settings_owner(evening: Evening, request: Request) -> Collection[str]:
    options = [wish.option for wish in wishes.of(evening, request.intent)]
    if all(option.personal for option in options):
        return the_player_in_question(evening, request)
    return () if all(option.key in _DELIVERY for option in options) else evening.people


def the_last_mover(evening: Evening, request: Request) -> Collection[str]:
    if evening.lobby.can_undo(evening.last_move):
        return evening.people
    return _who_made(evening, request, evening.last_move)


def the_undone_mover(evening: Evening, request: Request) -> Collection[str]:
    if evening.lobby.can_redo(evening.last_move):
        return evening.people
    undone = evening.match.history.undone if evening.match else []
    return _who_made(evening, request, undone[-1].last_move if undone else None)


def _who_made(evening: Evening, request: Request, move: Step | None) -> Collection[str]:
    if move is None:
        return ()
    names = evening.playing.state.table.names
    theirs = [names[seat] for seat in evening.owners.get(move.number, ())]
    return () if request.sender in theirs else theirs or evening.people


def _seated(evening: Evening) -> tuple[str, ...]:
    """Those who are sitting out too."""
    seats = evening.state.table.seats if evening.state else ()
    return tuple(seat.name for seat in seats if not seat.bot) or evening.people
