"""The end of a game: its highlight, the records, the evening's tally and what to play next."""

from collections.abc import Sequence

from host.dialogue.match import Match
from host.dialogue.seating import title
from host.errors import HostError
from host.games import all_games
from host.games.events import VoteClosed
from host.games.table import SHORT
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import phrases
from host.settings.settings import STRENGTHS
from host.storage.home import Home
from host.storage.records import FinishedGame


def record_result(match: Match, home: Home, taught: set[str]) -> list[Line]:
    if not match.header.table.humans:
        return []
    outcome = _outcome(match, home)
    lines = [highlight] if (highlight := match.game.highlight(match.state)) else []
    lines += withdraw_result(match, home)
    name, daily = outcome.people[0], outcome.daily
    if daily and home.records.has_tried(name, outcome.game, daily):
        return [*lines, line("daily.was_practice"), *_missed(match)]
    lines += _against_the_best(home, outcome)
    try:
        home.records.note(match.header.id, outcome, list(match.game.seen(match.state)), taught)
    except HostError as error:
        lines.append(line("session.problem", text=str(error)))
    if daily:
        days = home.records.streak(name, daily)
        streak = line("daily.streak" if days > 1 else "daily.first_day", count=days)
        return [*lines, streak, *_missed(match)]
    if outcome.sets_record and outcome.bots and len(outcome.people) == 1:
        lines += against_bots(home, outcome.people, outcome.game)
    return [*lines, *tally(home)] if len(match.state.table.seats) > 1 else lines


def _against_the_best(home: Home, outcome: FinishedGame) -> list[Line]:
    score, no_record = outcome.personal_score, [line("session.no_record")]
    if score is None:
        return no_record if outcome.bots and not outcome.sets_record else []
    alike = outcome.game, outcome.short, bool(outcome.daily)
    best = home.records.personal_best(outcome.people[0], *alike)
    if not outcome.sets_record:
        return no_record if best is None else [*no_record, line("session.best_stands", best=best)]
    if best is None:
        return [line("session.first_best")]
    key = "new_best" if score > best else "equal_best" if score == best else "best_stands"
    return [line(f"session.{key}", best=best)]


def _missed(match: Match) -> list[Line]:
    found = [one for event, before, _ in match.past() if (one := match.game.missed(event, before))]
    return [line("daily.missed", answers=found[::-1])] if found else []


def record_practice(match: Match, home: Home) -> list[Line]:
    game, table = match.game.name, match.state.table
    lessons = [f"{game}.{key}" for key in phrases(game)["practice"]["teaches"]]
    try:
        home.records.note_practice(game, table.members(*table.humans), lessons)
    except HostError as error:
        return [line("session.problem", text=str(error))]
    return []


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
    if match.header.daily:
        return [line("daily.what_next", "turn", games=[title(game) for game in all_games()])]
    others = [title(game) for game in all_games() if game != match.game.name]
    return [line("session.what_next", "turn", others=others)]


def _outcome(match: Match, home: Home) -> FinishedGame:
    table, daily = match.state.table, match.header.daily
    strengths = [seat.bot for seat in table.seats if seat.bot and not daily]
    return FinishedGame(
        game=match.game.name,
        ended=home.now(),
        people=tuple(seat.name for seat in table.seats if not seat.bot),
        winners=table.members(*match.state.winners) if table.sides[1:] and not daily else (),
        bots=max(strengths, key=STRENGTHS.index, default=None),
        short=SHORT.of(table.rules),
        sets_record=match.history.sets_record,
        personal_score=match.game.personal_score(match.state),
        daily=daily,
    )
