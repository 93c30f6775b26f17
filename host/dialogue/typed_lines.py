"""What a typed line or a press means, given that the game may have moved on meanwhile."""

from dataclasses import replace

from host.dialogue import routing, snapshots
from host.dialogue.evening import Evening
from host.dialogue.inputs import Typed
from host.dialogue.replies import Request
from host.english.text import printable
from host.policy import Evidence, Reading, Stakes, weigh
from host.policy.deciding import has_a_question_mark
from host.understanding.meaning import Intent

_THE_SAME_OCCASION = ("game", "phase", "players", "scores")
_THE_SAME_FORM = ("begun", "practice", "daily", "corrections")


def read(evening: Evening, typed: Typed, moment: int | None) -> tuple[Evidence, int | None]:
    """The evidence, and the moment that it belongs to."""
    text, match = printable(typed.text), evening.match
    if typed.meant:
        return _certain(text, typed.meant), moment
    asked = routing.question_for(evening, typed.seat if typed.private else None)
    # A line need not answer the host's question: it may just get on with the game.
    contexts = [evening.context(moment, asked), evening.context(moment, None)]
    # After "Cover R?", "S ok?" asks something new.
    if asked and asked.in_passing and has_a_question_mark(text):
        contexts.reverse()
    for context in contexts:
        # After another's buzz, a command word is still this seat's command.
        awaited = context.awaits_answer and _may_be_awaited(evening, typed.seat)
        evidence = Evidence.of_text(text, replace(context, awaits_answer=awaited))
        if weigh(evidence, context).action != "ignore":
            return evidence, moment
    if match is None:
        return evidence, moment
    # A player's own buzzer key is never table talk, as their name alone may be.
    if (buzzer := match.game.phase(match.state.phase).buzzer) and text == typed.seat:
        return _certain(text, Intent(buzzer, text)), moment
    # What answers the race that has just ended is late, and no nonsense.
    then = evening.announcer.last_moment(lambda state: match.game.phase(state.phase).race)
    race = evening.context(then, None)
    late = Evidence.of_text(text, race)
    words = weigh(late, race).intent.value
    return (
        (late, then)
        if race.racing and race.fits and words and race.fits(words)
        else (evidence, moment)
    )


def _certain(text: str, intent: Intent) -> Evidence:
    return Evidence((Reading(text, (intent,)),), spoken=False)


def _may_be_awaited(evening: Evening, seat: str | None) -> bool:
    state = evening.playing.state
    return seat is None or state.table.find(seat) == state.awaited


def is_outdated(evening: Evening, request: Request, typed: Typed) -> bool:
    """Whether a button no longer means what it did on the screen where it was pressed."""
    if typed.answers_own_question:
        return typed.seat not in evening.dialogue.private_questions
    if typed.pressed_on is None:
        return False
    shown = typed.pressed_on.state
    now, name, match = snapshots.of(evening, evening.state), request.intent.name, evening.match
    if shown == now or routing.command_for(evening, request).aside:
        return False
    if typed.meant:
        return any(shown.get(key) != now[key] for key in _THE_SAME_FORM)
    if match is None:
        return True
    if name == match.game.phase(shown.get("phase", "")).buzzer:
        return False  # The game itself knows which race a buzz was for.
    # On the table's screen a vote is that of whoever was being asked, who may have changed.
    is_theirs = request.sender is not None or name not in now["movers"]
    if name in match.game.phase(now["phase"]).together and is_theirs:
        return any(shown.get(key) != now[key] for key in _THE_SAME_OCCASION)
    return match.game.stakes.get(name) is not Stakes.HARMLESS
