"""When the player who is awaited is not understood: a sound, a shorter way, then another way."""

from functools import partial

from host.dialogue import answer_book
from host.dialogue.evening import Evening
from host.dialogue.replies import Keep, Reply, Request, say
from host.dialogue.states import Stage
from host.games import voting
from host.phrasing.lines import Line, line
from host.policy import AwaitedSpeaker

_ADVICE = {2: "shortest", 3: "another_way"}
"""By the number of the miss. After these there is no more to offer."""


def awaited_speaker(evening: Evening, request: Request) -> AwaitedSpeaker | None:
    """Unless nobody is awaited, or the voice was clearly somebody else's."""
    names = _awaited(evening)
    if not request.spoken or names is None or (names and request.attribution.rules_out(*names)):
        return None
    alone = evening.match is not None and len(evening.people) == 1
    return AwaitedSpeaker(evening.recent.heard_during(evening.wait), alone)


def awaited_in_play(evening: Evening, request: Request) -> str | None:
    """The player whose go it is, if this was spoken, and not clearly by somebody else."""
    state = evening.unfinished
    if not request.spoken or state is None or state.awaited not in state.table.humans:
        return None
    name = state.table.name(state.awaited)
    return None if request.attribution.rules_out(name) else name


def missed(evening: Evening, request: Request, usual: Line) -> Reply:
    """`usual` is what is said when there is no advice to give."""
    if awaited_speaker(evening, request) is None:
        return [say(usual, event="unclear")]
    key = _ADVICE.get(evening.recent.misses(evening.wait) + 1)
    advice = answer_book.about_the_wait(evening, key) if key else None
    said = line("session.missed_again", "unclear", advice=advice) if advice else usual
    return [say(said, event="unclear"), Keep(partial(evening.recent.note_miss, evening.wait))]


def _awaited(evening: Evening) -> tuple[str, ...] | None:
    """Those who must speak for things to go on; empty if that is anyone."""
    dialogue, state = evening.dialogue, evening.unfinished
    if dialogue.question and not dialogue.question.in_passing:
        return tuple(dialogue.question.whose or ())
    if dialogue.paused or state is None:
        return () if dialogue.stages[0] is Stage.SETUP and not dialogue.paused else None
    if state.table.ballot:
        # Once somebody has answered for the table, silence is agreement.
        is_open = voting.timer(state.table) is None
        return state.table.members(*state.table.yet_to_vote) if is_open else None
    # A timer that awaits nobody's answer, such as the time to think, moves the game on by itself.
    timer = evening.playing.game.timer(state)
    if state.awaited not in state.table.humans or (timer and not timer.awaits):
        return None
    return state.table.members(state.awaited)
