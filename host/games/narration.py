"""The shared events in words, and the standings."""

from collections.abc import Mapping
from dataclasses import replace

from host.games.events import (
    Event,
    GameEnded,
    HandedToBot,
    Joined,
    Overruled,
    Renamed,
    Returned,
    RuleChanged,
    SatOut,
    Teamed,
    TeamsEnded,
    VoteClosed,
    Voted,
    require,
)
from host.games.game import GameState
from host.games.table import Table
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import phrases
from host.referee import Verdict
from host.settings.options import title_of


def narrate(event: Event, before: GameState) -> list[Line]:
    table = before.table
    match event:
        case VoteClosed(_, answer, stands) if table.ballot:
            ayes, noes = table.ballot.ayes, table.ballot.noes
            count = [line("table.count", ayes=ayes, noes=noes)] if ayes + noes > 1 else []
            return count if stands else [*count, line("table.fell", "wrong", word=answer)]
        case Voted() if not _changes_a_vote(event, table):
            return []
        case RuleChanged() | GameEnded():
            return []
    past = describe(event, before)
    return [past] if past else []


def finale(state: GameState) -> list[Line]:
    """Somebody who played alone has beaten nobody."""
    if len(state.table.sides) == 1:
        return [line("table.game_over", "right")]
    key = "table.winner" if len(state.winners) == 1 else "table.winners"
    names = [state.table.name(seat) for seat in state.winners]
    return [line("table.game_over"), standings(state), line(key, "right", names=names)]


def _changes_a_vote(event: Voted, table: Table) -> bool:
    ballot = require(table.ballot)
    had_voted = event.seat in ballot.votes and event.seat not in ballot.nameless
    return had_voted and ballot.votes[event.seat] != event.aye


def describe(event: Event, before: GameState) -> Line | None:
    name = before.table.name
    match event:
        case Joined():
            return line("table.joined_bot" if event.bot else "table.joined", name=event.name)
        case SatOut(seat):
            return line("table.sat_out", name=name(seat))
        case Returned(seat):
            return line("table.returned", name=name(seat))
        case Renamed(seat, new):
            return line("table.renamed", old=before.table.names[seat], new=new)
        case HandedToBot(seat):
            return line("table.handed_to_bot", name=name(seat))
        case Teamed(team, members):
            return line("table.teamed", team=team, names=[before.table.names[n] for n in members])
        case TeamsEnded():
            return line("table.teams_ended")
        case RuleChanged(key):
            return line("table.rule_changed", rule=title_of(key))
        case Voted(_, aye, nameless=True):
            return line("table.a_yes" if aye else "table.a_no")
        case Voted(seat, aye):
            key = {True: "voted_yes", False: "voted_no", None: "vote_skipped"}[aye]
            return line(f"table.{key}", name=name(seat))
        case Overruled():
            return line("table.overruled")
        case GameEnded():
            return line("table.game_over")
    return None


def ground(event: Event, before: GameState) -> Line | None:
    """Why a vote or an overruling came out as it did."""
    ballot = before.table.ballot
    match event:
        case VoteClosed(_, answer) if ballot and ballot.stands is not None:
            key = "table.why_tied_vote" if ballot.ayes == ballot.noes else "table.why_vote"
            return line(key, word=answer, ayes=ballot.ayes, noes=ballot.noes)
        case Overruled():
            return line("table.overruled")
    return None


def objection(verdict: Verdict) -> Line:
    """Why an answer got no yes."""
    return replace(verdict.reason, cue="wrong" if verdict.verdict == "no" else None)


def how_to_dispute(state: GameState) -> Line:
    return line("table.teach_dispute" if len(state.table.humans) > 1 else "table.teach_overrule")


def standings(state: GameState) -> Line:
    return ranking({state.table.name(seat): state.scores[seat] for seat in state.table.sides})


def changed_scores(before: GameState, after: GameState) -> Line:
    """Whoever gained comes first."""
    changed = [seat for seat in after.table.sides if before.scores[seat] != after.scores[seat]]
    changed.sort(key=lambda seat: before.scores[seat] - after.scores[seat])
    rows = [line("table.has", name=after.table.name(n), score=after.scores[n]) for n in changed]
    return line("table.standings", rows=rows)


def ranking(scores: Mapping[str, int]) -> Line:
    ranked = sorted(scores.items(), key=lambda row: -row[1])
    rows = [line("table.score", name=name, score=score) for name, score in ranked]
    return line("table.standings", rows=rows)


def spoken_by(state: GameState, seat: int, said: Line) -> Line:
    """The line in a bot's own voice and manner, from `grammars/en/say/bots/`."""
    game, name = said.key.split(".")
    voice, manners = state.table.voice(seat), list(phrases(f"bots/{game}"))
    key = f"bots/{game}.{manners[(voice - 1) % len(manners)]}.{name}"
    return replace(said, key=key, voice=voice, speaker=state.table.name(seat))
