"""The one timer that the loop counts: a game's own, its ten-second warning, or a reminder."""

from dataclasses import replace

from host.lines import line
from host.session.commands.asking import help_line
from host.session.evening import Evening
from host.timers import Timer

_WARNING = 10
_QUESTION = 15
_REMINDERS = (30, 60, 120)
"""The silences after which the host reminds. After the last it just waits."""


class Clock:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._serial = -1
        self._expiries = 0

    @property
    def timer(self) -> Timer | None:
        evening, state = self._evening, self._evening.state
        stage = self._expiries if self._serial == evening.serial else 0
        people = state.table.humans if state else ()

        def wait(name: str, seconds: float) -> Timer:
            stretched = state.table.allowance(seconds, *people) if state else seconds
            return Timer(name, stretched, "never", evening.serial)

        if evening.question and not evening.finished:
            return wait("question", _QUESTION)
        if evening.finished or evening.paused or state is None or state.winners:
            return None
        timer = evening.playing.game.timer(state)
        if timer is None:
            due = stage < len(_REMINDERS) and state.awaited is not None
            return wait("reminder", _REMINDERS[stage]) if due else None
        if timer.shown is None or timer.seconds <= 1.5 * _WARNING:
            return replace(timer, serial=evening.serial)
        if stage:
            return replace(timer, serial=evening.serial, seconds=_WARNING)
        return Timer(
            "warning", timer.seconds - _WARNING, timer.scripted, evening.serial, False, _WARNING
        )

    def expire(self, whole: bool) -> None:
        """With `whole`, a clock runs right out, without stopping for its warning."""
        evening, timer = self._evening, self.timer
        if timer is None:
            return
        self._expiries = self._expiries + 1 if self._serial == evening.serial else 1
        self._serial = evening.serial
        if question := evening.question:
            evening.question = None
            evening.serial += 1
            (question.unanswered or evening.prompt)()
        elif timer.name == "reminder":
            advice = help_line(evening) if self._expiries == 2 else line("session.reminder")
            evening.say(*evening.prompt_lines(evening.state), advice, event="reminder")
        elif timer.name == "warning" and whole:
            self.expire(whole)
        elif timer.name == "warning":
            evening.say(line("session.ten", "ten"))
        else:
            match = evening.playing
            reply = match.game.expire(match.state, timer.name, match.aids("expire"))
            evening.play(reply, by_player=False)
