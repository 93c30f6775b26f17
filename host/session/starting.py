"""Beginning a game, taking up a saved one, and leaving one."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from host.errors import HostError
from host.games import all_games
from host.games.table import Seat, Table
from host.lines import Line, line
from host.session import ending, saves
from host.session.conversation import Conversation
from host.session.history import History
from host.session.lobby import title
from host.session.match import Match
from host.session.save_format import Header
from host.session.teams import in_teams


def begin(
    conversation: Conversation, name: str, seats: Sequence[Seat], notes: Sequence[Line] = ()
) -> None:
    """Raises HostError, with the present game untouched, if the cards cannot be had."""
    home, game = conversation.home, all_games()[name]
    rules = {rule.key: rule.of(home.settings.values) for rule in game.house_rules}
    # A seed must repeat a game, whatever earlier evenings have seen.
    seen = [*(home.records.book.seen if conversation.seed is None else ()), *conversation.seen]
    if conversation.match:
        seen += conversation.match.game.seen(conversation.match.state)
    table = Table(tuple(seats), rules, _next_seed(conversation))
    table = in_teams(table, conversation.lobby.teams, game.min_seats, home.settings.bot_strength)
    cards = game.shuffle(table, seen)
    now = home.now()
    header = Header(saves.new_id(name, now), name, now.isoformat(timespec="seconds"), table, cards)
    journal = home.saves.start(header) if home.saves else None
    _seat(conversation, Match(header, History(game.begin(table, cards)), journal, home.referee))
    _remember_players(conversation, [seat.name for seat in seats if not seat.bot])
    # Saved before a word is said, so that a game which was announced can be resumed.
    step = conversation.playing.record((), by_player=False)
    conversation.say(line("session.begin", game=title(name), names=table.names), event="game_began")
    for team, members in table.teams.items():
        conversation.say(line("table.teamed", team=team, names=members))
    conversation.say(*notes)
    if game.judging and game.judging.is_made_up(table):
        conversation.say(*home.referee.offers())
    conversation.announce(step)
    conversation.prompt()


def resume(conversation: Conversation, path: Path, notes: Sequence[Line] = ()) -> None:
    home = conversation.home
    assert home.saves, "only a home with a folder offers a saved game"
    save, journal, more_notes = home.saves.reopen(path, home.now())
    match = Match(save.header, save.history, journal, home.referee)
    _seat(conversation, match)
    conversation.lobby.teams = list(match.state.table.teams.values())
    # What a damaged save left half done is finished here; a sound one has nothing to follow.
    step = match.record((), by_player=False)
    conversation.say(*notes, *more_notes)
    resumed = line("session.resumed", game=title(match.game.name), names=match.state.table.names)
    conversation.say(resumed, *match.game.recap(match.state))
    conversation.announce(step)
    conversation.prompt()


def leave(conversation: Conversation) -> None:
    if match := conversation.match:
        ending.remember_votes(match, conversation.home)
        conversation.seen += match.game.seen(match.state)
        match.close()


def _seat(conversation: Conversation, match: Match) -> None:
    leave(conversation)
    conversation.match, conversation.paused, conversation.question = match, False, None
    known = conversation.home.records.book.taught if match.state.table.humans else None
    conversation.announcer.new_game(known)
    conversation.coach.forget()


def _next_seed(conversation: Conversation) -> int:
    if conversation.match is None and conversation.seed is not None:
        return conversation.seed
    return Random(conversation.match.header.table.seed if conversation.match else None).getrandbits(
        48
    )


def _remember_players(conversation: Conversation, people: list[str]) -> None:
    settings = conversation.home.settings
    if people and people != settings.last_players:
        settings.change("last_players", people)
        # Not worth a complaint: a home that cannot be written to is named by the first save.
        with suppress(HostError):
            settings.remember("last_players")
