"""What the loop knows of the room and its devices, and when that is worth telling the table."""

from collections import deque

from host import intents
from host.announcements import Announcement
from host.audio.devices import Kind
from host.audio.messages import BadSignal, DeviceReport, UseDevices
from host.intents.meaning import Context, Heard
from host.lines import line
from host.session import Session

_REPEAT_NOTICE_SECONDS = 600.0
_HARD_TO_HEAR, _OUT_OF = 2, 4


class DeviceState:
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

    @property
    def _in_play(self) -> bool:
        at_rest = self._session.context_at(None).phase in ("setup", "paused", "over")
        return not at_rest and not self._session.finished

    def update(self, devices: DeviceReport) -> list[Announcement]:
        self.devices = devices
        self._seen_working |= devices.working
        said: list[Announcement] = []
        lost = self._lost - devices.working
        for kind, cause in devices.faults.items():
            if kind in self._seen_working and kind in self._used:
                lost.add(kind)
            elif kind in self._used:
                said += self._do_without(kind, cause)
        before, self._lost = self._lost, lost
        if lost - before:
            what = "both" if len(lost) > 1 else next(iter(lost))
            self._paused_for_loss |= self._in_play
            advice = line(
                "devices.paused_until_back" if self._in_play else "devices.type_until_back"
            )
            said += self._session.suspend(line(f"devices.lost_{what}", "mic_off", advice=advice))
        elif before and not lost:
            # A pause for any other reason lasts until a player ends it.
            tell = self._session.carry_on if self._paused_for_loss else self._session.notify
            self._paused_for_loss = False
            said += tell(line("devices.back", "mic_on"))
        return said

    def slept(self) -> list[Announcement]:
        self._paused_for_loss = False
        return self._session.suspend(line("devices.slept")) if self._in_play else []

    def lose_recognizer(self, cause: str) -> list[Announcement]:
        if "microphone" not in self._used:
            return []
        self._used.remove("microphone")
        return self._session.notify(line("devices.no_microphone", cause=cause))

    def toggle_microphone(self) -> list[Announcement]:
        if "microphone" not in self._used:
            return self._session.notify(line("devices.no_microphone_to_close"))
        self._closed = not self._closed
        if self._closed:
            return self._session.notify(line("devices.microphone_closed", "mic_off"))
        return self._session.notify(line("devices.microphone_open", "mic_on"))

    def name_fault(self, signal: BadSignal, now: float) -> list[Announcement]:
        return self._rate_limited(signal.fault, now)

    def noise_advice(self, heard: Heard, context: Context, now: float) -> list[Announcement]:
        """Noise is worth a remark only when it makes the host ask again."""
        if heard.decision != "ignore":
            self._hard_to_hear.append(heard.noisy and heard.decision == "ask")
        if heard.decision != "ask" or sum(self._hard_to_hear) < _HARD_TO_HEAR:
            return []
        letters = intents.expects(context) == "letter"
        return self._rate_limited("loud_letters" if letters else "loud", now)

    def _rate_limited(self, phrase: str, now: float) -> list[Announcement]:
        if phrase in self._last_said and now - self._last_said[phrase] < _REPEAT_NOTICE_SECONDS:
            return []
        self._last_said[phrase] = now
        return self._session.notify(line(f"devices.{phrase}"))

    def _name(self, kind: Kind) -> str | None:
        settings = self._session.settings
        name = settings.microphone if kind == "microphone" else settings.speaker
        return None if (kind, name) in self._not_found else name

    def _do_without(self, kind: Kind, cause: str) -> list[Announcement]:
        if name := self._name(kind):
            self._not_found.add((kind, name))
            self.devices = None
            return self._session.notify(line("devices.default_device", cause=cause, kind=kind))
        self._used.remove(kind)
        return self._session.notify(line(f"devices.no_{kind}", cause=cause))
