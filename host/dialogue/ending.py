"""The end of a game: its highlight, the records, the evening's tally and what to play next."""

from collections.abc import Sequence

from host.dialogue.match import Match
from host.dialogue.seating import title
from host.errors import HostError
from host.games import all_games
from host.games.events import VoteClosed
from host.games.table import SHORT
from host.phrasing.lines import Line, line
from host.settings.settings import STRENGTHS
from host.storage.home import Home
from host.storage.records import FinishedGame


def record_result(match: Match, home: Home, taught: set[str]) -> list[Line]:
    if not match.header.table.humans:
        return []
    outcome = _outcome(match, home)
    lines = [highlight] if (highlight := match.game.highlight(match.state)) else []
    lines += withdraw_result(match, home)
    if not outcome.sets_record and (outcome.bots or outcome.personal_score is not None):
        lines.append(line("session.no_record"))
    elif outcome.personal_score is not None:
        best = home.records.personal_best(outcome.people[0], outcome.game, outcome.short)
        beaten = best is None or outcome.personal_score > best
        lines.append(line("session.new_best" if beaten else "session.best_stands", best=best))
    try:
        home.records.note(match.header.id, outcome, list(match.game.seen(match.state)), taught)
    except HostError as error:
        lines.append(line("session.problem", text=str(error)))
    if outcome.sets_record and outcome.bots and len(outcome.people) == 1:
        lines += against_bots(home, outcome.people, outcome.game)
    return [*lines, *tally(home)] if len(match.state.table.seats) > 1 else lines


def withdraw_result(match: Match, home: Home) -> list[Line]:
    try:
        home.records.strike(match.header.id)
    except HostError as error:
        return [line("session.problem", text=str(error))]
    return []


def tally(home: Home) -> list[Line]:
    wins = home.records.tonight(home.now()).most_common()
    rows = [line("session.wins", name=name, count=count) for name, count in wins]
    return [line("session.tonight", rows=rows)] if rows else []


def against_bots(home: Home, people: Sequence[str], game: str) -> list[Line]:
    return [
        line("session.against_bots", name=name, strength=strength, won=won, played=played)
        for name in people
        for strength, (won, played) in home.records.against_bots(name, game).items()
    ]


def remember_votes(match: Match, home: Home) -> None:
    """As a game is left, so that a vote which was undone is not learnt."""
    steps = [step for step in match.history.backwards() if step.number >= match.votes_from]
    match.votes_from = match.history.next_number
    judging = match.game.judging
    for step in reversed(steps):
        for event in step.events:
            if isinstance(event, VoteClosed) and event.topic and judging:
                home.referee.remember(judging.vote_topic(event.topic), event.answer, event.stands)


def forget_votes(match: Match | None, home: Home) -> None:
    """This game's so far too."""
    if match:
        match.votes_from = match.history.next_number
    home.referee.forget()


def prompt(match: Match) -> list[Line]:
    if not match.header.table.humans:
        return []
    others = [title(game) for game in all_games() if game != match.game.name]
    return [line("session.what_next", "turn", others=others)]


def _outcome(match: Match, home: Home) -> FinishedGame:
    table = match.state.table
    strengths = [seat.bot for seat in table.seats if seat.bot]
    return FinishedGame(
        game=match.game.name,
        ended=home.now(),
        people=tuple(seat.name for seat in table.seats if not seat.bot),
        winners=table.members(*match.state.winners) if len(table.sides) > 1 else (),
        bots=max(strengths, key=STRENGTHS.index, default=None),
        short=SHORT.of(table.rules),
        sets_record=match.history.sets_record,
        personal_score=match.game.personal_score(match.state),
    )
