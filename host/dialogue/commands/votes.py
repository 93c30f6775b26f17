"""Votes that come after the count, and moves that come before it."""

from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Record, Reply, Request, say
from host.dialogue.states import Stage
from host.games import voting
from host.games.events import VotedLate
from host.phrasing.lines import line
from host.policy import Decision, Stakes

_ABOUT_THE_VOTE = ("yes", "no", "wait", "correct", "reclaim", "said_first", "skip_player", "rules")


def is_the_next_move(evening: Evening, decision: Decision) -> bool:
    """Whether play is going on past a vote that nobody has opposed."""
    match, name = evening.match, decision.intent.name
    if match is None or evening.dialogue.stage is not Stage.PLAYING:
        return False
    is_a_move = name in match.game.moves and match.game.stakes.get(name) is not Stakes.HARMLESS
    # A move of the phase to come means nothing in this one.
    goes_on = is_a_move or (name in ("none", "unknown") and decision.action != "ask")
    return voting.is_unopposed(match.state.table) and goes_on and name not in _ABOUT_THE_VOTE


def is_late(evening: Evening, request: Request) -> bool:
    """Such a yes or no must not be taken for a call, or for the answer to "Rematch?"."""
    match, is_a_vote = evening.match, request.intent.name in ("yes", "no")
    if match is None or not is_a_vote or evening.dialogue.question or not match.awaits_late_votes:
        return False
    then = evening.announcer.state_at(request.moment)
    return not (then and then.winners)


def late(evening: Evening, request: Request) -> Reply:
    noted = Record([VotedLate()], by_player=False, quiet=True)
    return [noted] if request.spoken else [noted, say(line("table.vote_is_over")), PROMPT]
