"""The one timer that the loop counts: a game's own, its ten-second warning, or a reminder."""

from dataclasses import replace

from host.lines import line
from host.session.commands.questions import help_line
from host.session.conversation import Conversation
from host.timers import Timer

_WARNING = 10
_QUESTION, _QUESTION_IN_PASSING = 15, 5
_REMINDERS = (30, 60, 120)
"""The silences after which the host reminds. After the last it just waits."""


class Clock:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._serial = -1
        self._expiries = 0

    @property
    def timer(self) -> Timer | None:
        conversation, state = self._conversation, self._conversation.state
        stage = self._expiries if self._serial == conversation.serial else 0
        people = state.table.humans if state else ()

        def stretched(seconds: float) -> float:
            return state.table.time_limit(seconds, *people) if state else seconds

        if (question := conversation.question) and not conversation.finished:
            serial, brief = conversation.questions_asked, _QUESTION_IN_PASSING
            if question.in_passing:
                # The deal and the bots wait for it, so "unlimited" is as long as "triple" here.
                return Timer("question", min(stretched(brief), 3 * brief), "on_blank", serial)
            return Timer("question", stretched(_QUESTION), "never", serial)
        if conversation.finished or conversation.paused or state is None or state.winners:
            return None
        timer = conversation.playing.game.timer(state)
        if timer is None:
            due = stage < len(_REMINDERS) and state.awaited is not None
            seconds = stretched(_REMINDERS[stage]) if due else None
            return Timer("reminder", seconds, "never", conversation.serial) if seconds else None
        if timer.shown is None or timer.seconds <= 1.5 * _WARNING:
            return replace(timer, serial=conversation.serial)
        if stage:
            return replace(timer, serial=conversation.serial, seconds=_WARNING)
        return Timer(
            "warning",
            timer.seconds - _WARNING,
            timer.scripted,
            conversation.serial,
            False,
            _WARNING,
        )

    @property
    def seconds_left(self) -> float:
        """On the clock that players see, if no time has passed since the timer began."""
        timer = self.timer
        return timer.seconds + timer.shown if timer and timer.shown is not None else 0.0

    def expire(self, whole: bool) -> None:
        """With `whole`, a clock runs right out, without stopping for its warning."""
        conversation, timer = self._conversation, self.timer
        if timer is None:
            return
        if question := conversation.question:
            conversation.drop_question()
            conversation.say(line("session.lapsed"))
            (question.unanswered or conversation.prompt)()
            return
        self._expiries = self._expiries + 1 if self._serial == conversation.serial else 1
        self._serial = conversation.serial
        if timer.name == "reminder":
            advice = help_line(conversation) if self._expiries == 2 else line("session.reminder")
            conversation.say(
                *conversation.prompt_lines(conversation.state), advice, event="reminder"
            )
        elif timer.name == "warning" and whole:
            self.expire(whole)
        elif timer.name == "warning":
            conversation.say(line("session.ten", "ten"))
        else:
            match = conversation.playing
            reply = match.game.expire(match.state, timer.name, match.services("expire"))
            conversation.play(reply, by_player=False)
