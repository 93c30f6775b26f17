"""What the loop knows of the room and its devices, and when that is worth telling the table."""

import logging
from collections import deque
from functools import partial

from host import understanding
from host.audio.devices import Kind
from host.audio.messages import BadSignal, DeviceReport, UseDevices
from host.dialogue import Session
from host.dialogue.announcements import Announcement
from host.loop.session_thread import SessionTask, in_play
from host.phrasing.lines import Line, line
from host.policy import Decision
from host.understanding.meaning import Context

_REPEAT_NOTICE_SECONDS = 600.0
_HARD_TO_HEAR, _OUT_OF = 2, 4
_log = logging.getLogger(__name__)


class DeviceState:
    """What there is to tell is returned as tasks, for the session to run in their turn."""

    def __init__(self, session: Session, listen: bool, speak: bool) -> None:
        self._session = session
        chosen: dict[Kind, bool] = {"speaker": speak, "microphone": listen}
        self._used = [kind for kind, used in chosen.items() if used]
        self._closed = self._paused_for_loss = False
        self.devices: DeviceReport | None = None if self._used else DeviceReport()
        """None until the audio process has answered."""
        self._seen_working: set[Kind] = set()
        self._lost: set[Kind] = set()
        self._not_found: set[tuple[Kind, str | None]] = set()
        self._last_said: dict[str, float] = {}
        self._hard_to_hear: deque[bool] = deque(maxlen=_OUT_OF)

    @property
    def wanted(self) -> UseDevices:
        kinds = [kind for kind in self._used if not (kind == "microphone" and self._closed)]
        names = {kind: self._name(kind) for kind in kinds}
        return UseDevices(names, self._session.settings.barge_in)

    @property
    def may_speak(self) -> bool:
        """There is a speaker, or may yet turn out to be."""
        return "speaker" in self._used and "speaker" not in self._lost

    @property
    def listening(self) -> bool:
        working = self.devices is not None and "microphone" in self.devices.working
        return working and "microphone" in self._used and not self._closed

    def update(self, devices: DeviceReport) -> list[SessionTask]:
        _log.info("Working: %s; faults: %s", sorted(devices.working), dict(devices.faults))
        self.devices = devices
        self._seen_working |= devices.working
        said: list[SessionTask] = []
        lost = self._lost - devices.working
        for kind, cause in devices.faults.items():
            if kind in self._seen_working and kind in self._used:
                lost.add(kind)
            elif kind in self._used:
                said += self._do_without(kind, cause)
        before, self._lost = self._lost, lost
        if lost - before:
            what = "both" if len(lost) > 1 else next(iter(lost))
            said.append(partial(self._pause_for_loss, what))
        elif before and not lost:
            said.append(self._carry_on)
        return said

    def lose_sound(self) -> None:
        """The audio process will not be back."""
        self._used, self._lost, self.devices = [], set(), DeviceReport()

    def lose_recognizer(self, cause: str) -> list[SessionTask]:
        if "microphone" not in self._used:
            return []
        self._used.remove("microphone")
        return self._notice(line("devices.no_microphone", cause=cause))

    def toggle_microphone(self) -> list[SessionTask]:
        if "microphone" not in self._used:
            return self._notice(line("devices.no_microphone_to_close"))
        self._closed = not self._closed
        if self._closed:
            return self._notice(line("devices.microphone_closed", "mic_off"))
        return self._notice(line("devices.microphone_open", "mic_on"))

    def name_fault(self, signal: BadSignal, now: float) -> list[SessionTask]:
        return self._rate_limited(signal.fault, now)

    def noise_advice(self, decision: Decision, context: Context, now: float) -> list[SessionTask]:
        """Noise is worth a remark only when it makes the host ask again."""
        if decision.action != "ignore":
            self._hard_to_hear.append(decision.evidence.noisy and decision.action == "ask")
        if decision.action != "ask" or sum(self._hard_to_hear) < _HARD_TO_HEAR:
            return []
        letters = understanding.expects(context) == "letter"
        return self._rate_limited("loud_letters" if letters else "loud", now)

    def _rate_limited(self, phrase: str, now: float) -> list[SessionTask]:
        if phrase in self._last_said and now - self._last_said[phrase] < _REPEAT_NOTICE_SECONDS:
            return []
        self._last_said[phrase] = now
        return self._notice(line(f"devices.{phrase}"))

    def _name(self, kind: Kind) -> str | None:
        settings = self._session.settings
        name = settings.microphone if kind == "microphone" else settings.speaker
        return None if (kind, name) in self._not_found else name

    def _do_without(self, kind: Kind, cause: str) -> list[SessionTask]:
        if name := self._name(kind):
            self._not_found.add((kind, name))
            self.devices = None
            return self._notice(line("devices.default_device", cause=cause, kind=kind))
        self._used.remove(kind)
        return self._notice(line(f"devices.no_{kind}", cause=cause))

    def _notice(self, notice: Line) -> list[SessionTask]:
        return [partial(self._session.notify, notice)]

    # These run on the session's thread, and they alone use `_paused_for_loss`.

    def _pause_for_loss(self, what: str) -> list[Announcement]:
        playing = in_play(self._session)
        self._paused_for_loss |= playing
        advice = line("devices.paused_until_back" if playing else "devices.type_until_back")
        return self._session.suspend(line(f"devices.lost_{what}", "mic_off", advice=advice))

    def _carry_on(self) -> list[Announcement]:
        # A pause for any other reason lasts until a player ends it.
        tell = self._session.carry_on if self._paused_for_loss else self._session.notify
        self._paused_for_loss = False
        return tell(line("devices.back", "mic_on"))

    def pause_for_sleep(self) -> list[Announcement]:
        self._paused_for_loss = False
        return self._session.suspend(line("devices.slept")) if in_play(self._session) else []
