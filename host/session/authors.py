"""Who may make a move. Its author is a seat, the table's own screen or the room's voice.

The screen and the voice belong to everyone, and act for whoever they name or the game awaits.
A seat acts for its own player alone.
"""

from host.lines import line
from host.phrasebook import RefusalError
from host.session.conversation import Conversation, Said
from host.text import fold

_ABOUT_A_PLAYER = frozenset(
    {"sit_out", "come_back", "rename", "hand_to_bot", "skip_player", "remove_player", "name"}
)
"""The session's own intents whose value names the player whom they act for."""
_REPLIES = frozenset({"yes", "no", "neither", "first", "second", "letter", "name"})


def check(conversation: Conversation, said: Said) -> None:
    """Raises RefusalError if a seat is acting for somebody else."""
    if said.sender is None:
        return
    intent, match, question = said.intent, conversation.match, conversation.question
    by_name = _ABOUT_A_PLAYER | (match.game.names_its_mover if match else frozenset())
    named = {fold(intent.speaker or ""), fold(intent.value or "") if intent.name in by_name else ""}
    if any(fold(name) in named for name in _people(conversation) if name != said.sender):
        raise RefusalError(line("session.own_seat_only", name=said.sender))
    if question and intent.name in _REPLIES:
        movers = question.whose
    else:
        movers = match.movers(match.state, intent.name) if match else None
    if movers and said.sender not in movers:
        key = "session.not_your_move" if question or movers[1:] else "table.not_your_turn"
        raise RefusalError(line(key, names=movers, name=movers[0]))


def _people(conversation: Conversation) -> tuple[str, ...]:
    """Those who are sitting out too."""
    seats = conversation.state.table.seats if conversation.state else ()
    return tuple(seat.name for seat in seats if not seat.bot) or conversation.people
