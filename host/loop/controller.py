"""The real-time loop's decisions. It is handed each event and the time, and starts no thread.

The session's calls are slow work like any other. While one is out, the host goes on speaking,
giving way and being hushed; inputs wait in their order, and no timer runs out.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from host.audio import messages
from host.audio.messages import AudioRequest, Hold, Play
from host.audio.sound import DetectedSpeech, Sound
from host.dialogue import Session
from host.dialogue.announcements import Announcement, Status, View
from host.dialogue.inputs import (
    EndOfInput,
    Input,
    Interrupt,
    SeatTaken,
    ToggleMicrophone,
    Typed,
    Typing,
)
from host.loop.barge_in import BargeIn
from host.loop.countdown import Countdown
from host.loop.device_state import DeviceState
from host.loop.displays import Displays
from host.loop.endpointing import end_silence
from host.loop.input_queue import InputQueue, KeyedInput, SpokenInput
from host.loop.recognizer_thread import Recognised, RecognizerFailed
from host.loop.renderer_thread import Rendered, RenderedAll, Rendering, VoiceFault, VoiceSettings
from host.loop.reply_trace import ReplyTrace
from host.loop.session_queue import SessionQueue
from host.loop.session_thread import SessionCall, SessionFailed, SessionOutcome, SessionReplied
from host.loop.speech_queue import QueuedSpeech, SpeechQueue
from host.loop.text_echo import OwnVoiceFilter, ScreenReaderFilter
from host.loop.typists import Typists
from host.phrasing.lines import Line, line
from host.policy import Decision, weigh
from host.system.restarts import PartLost
from host.understanding.meaning import Context

_Hearing = Recognised | RecognizerFailed
Event = Input | messages.Report | Rendering | _Hearing | SessionOutcome

_SOON, _LATER = 0.01, 0.25
_SLOW_SESSION = 0.25
"""Seconds after which "stop" is listened for without waiting for the session."""


@dataclass(frozen=True)
class Workers:
    """The slow work. None of these blocks: each answers with events."""

    order: Callable[[AudioRequest], None]
    render: Callable[[QueuedSpeech, VoiceSettings], None]
    recognise: Callable[[DetectedSpeech, Context], None]
    run_session: Callable[[SessionCall], None]


class Controller:
    def __init__(
        self, session: Session, views: Sequence[View], device_state: DeviceState, workers: Workers
    ) -> None:
        self.displays = Displays(views, self._lose_display)
        self._session, self._devices, self._workers = session, device_state, workers
        self._speech = SpeechQueue(self._play, self._show)
        self._inputs, self._barge_in, self._countdown = InputQueue(), BargeIn(), Countdown()
        self._own_voice, self._screen_reader = OwnVoiceFilter(), ScreenReaderFilter()
        self._trace, self._typists = ReplyTrace(), Typists()
        self._calls = SessionQueue(session, workers.run_session)
        self._answering: SpokenInput | None = None
        self._recognising: deque[Callable[[Decision, Context], None]] = deque()
        """What to do with each result that the recognizer owes, in order."""
        self._wanted = device_state.wanted
        self._now = self._checked_for_stop = 0.0

    @property
    def done(self) -> bool:
        return self._free and self._session.finished and self._speech.silent

    @property
    def backlog(self) -> int:
        """How many utterances are waiting."""
        return len(self._inputs.spoken)

    @property
    def may_rest(self) -> float:
        """Seconds until the next `step` is due, if no event comes first."""
        remaining = None if self._calls.busy else self._countdown.remaining
        return _SOON if self._inputs else min(_LATER, remaining or _LATER)

    def open(self, now: float) -> None:
        self._now = now
        self._say(self._session.open())

    def slept(self, now: float) -> None:
        self._now = now
        self._countdown.skip_to(now)
        self._inputs.forget_speech()
        self._ask(*self._devices.slept())

    def take(self, event: Event, now: float) -> None:
        self._now = now
        match event:
            case Rendered(speech, sound):
                speech.sounds.append(sound)
            case RenderedAll(speech, tone) if not speech.rendered:
                speech.rendered, speech.tone = True, tone
            case messages.Played(serial):
                self._speech.played(serial)
            case Interrupt():
                self._speech.hush()
            case SessionReplied() | SessionFailed():
                self._calls.finish(event)
            case messages.DeviceReport():
                self._ask(*self._devices.update(event))
                if not self._devices.may_speak:
                    self._speech.lose_speaker()
            case _ if self._calls.busy or not self._session.finished:
                self._take_in_play(event)

    def step(self, now: float) -> None:
        self._now = now
        if any(call.heard for call in self._inputs.spoken[-1:]):
            self._trace.mark("recognised", now)
        while self._free and not self._session.finished and (ready := self._inputs.take(now)):
            self._tick()
            self._answer(ready)
        if self._calls.busy:
            self._listen_for_stop()
        elif job := self._inputs.to_recognise():
            self._recognise_next(*job)
        self._speak()
        if self._free and self._countdown.take_expiry(self._unanswered_since()):
            self._ask(self._session.expire)
        if (wanted := self._devices.wanted) != self._wanted:
            self._wanted = wanted
            self._workers.order(wanted)
        if self._free:
            self._report()

    @property
    def _free(self) -> bool:
        return not self._calls.busy

    def _take_in_play(self, event: Event) -> None:
        match event:
            case Typed() | EndOfInput():
                self._inputs.key_in(KeyedInput(event, self._now, self._moment_of(event)))
            case Typing():
                self._typists.press(event, self.displays.moment_at(self._now), self._now)
            case ToggleMicrophone():
                self._speech.cut_stale(self._now)
                self._ask(*self._devices.toggle_microphone())
            case messages.SpeechBegan(at) if self._devices.listening:
                self._inputs.begin(event, self.displays.moment_at(at))
            case messages.Draft():
                self._inputs.sketch(event)
            case messages.Segment():
                self._trace.begin(event.ended, self._now)
                self._inputs.end(event)
            case messages.NotSpeech():
                self._inputs.end(None)
                self._barge_in.heard_table_talk(self._now)
            case Recognised(evidence, context):
                evidence = replace(evidence, over_the_host=bool(self._speech.saying))
                self._recognising.popleft()(weigh(evidence, context), context)
            case _:
                self._take_notice(event)

    def _take_notice(self, event: Event) -> None:
        """Something that the table should be told."""
        match event:
            case SeatTaken(name):
                self._notify(line("session.seat_taken", name=name))
            case RecognizerFailed(cause):
                self._inputs.forget_speech()
                self._ask(*self._devices.lose_recognizer(cause))
            case messages.BadSignal():
                self._ask(*self._devices.name_fault(event, self._now))
            case VoiceFault(cause, mute):
                phrase = "devices.no_voice" if mute else "devices.other_voice"
                self._notify(line(phrase, cause=cause))
            case PartLost(part):
                if part == "sound":
                    self._devices.lose_sound()
                    self._speech.lose_speaker()
                self._notify(line(f"devices.without_{part}"))

    def _moment_of(self, sent: Typed | EndOfInput) -> int | None:
        """A line means what it did at its first key."""
        begun = self._typists.send(sent) if isinstance(sent, Typed) else None
        return begun or self.displays.moment_at(self._now)

    def _unanswered_since(self) -> float | None:
        if self._inputs.spoken:
            return self._inputs.spoken[0].began
        awaited = self._countdown.awaits
        return self._typists.answering_since(awaited, self._now) if awaited else None

    def _lose_display(self, error: Exception) -> None:
        if self.displays.all_lost and not self._devices.may_speak:
            raise error  # There is no way left to reach the table.
        self._notify(line("devices.without_display"))

    def _ask(self, *calls: SessionCall) -> None:
        for call in calls:
            self._calls.add(call, self._say, self._now)

    def _notify(self, notice: Line) -> None:
        self._ask(partial(self._session.notify, notice))

    def _recognise_next(self, call: SpokenInput, draft: messages.Draft | None) -> None:
        context = self._session.context_at(call.moment)
        # A second opinion would keep later speech waiting, or the host talking over a "stop".
        if draft or self.backlog > 1 or self._speech.saying:
            context = replace(context, second_opinion=False)
        speech = DetectedSpeech(draft.samples, draft.certainty) if draft else call.speech
        self._recognise(speech, context, self._note_heard)

    def _recognise(
        self, speech: DetectedSpeech, context: Context, then: Callable[[Decision, Context], None]
    ) -> None:
        self._recognising.append(then)
        self._workers.recognise(speech, context)

    def _note_heard(self, heard: Decision, context: Context) -> None:
        self._inputs.recognised(heard, end_silence(heard, context))

    def _listen_for_stop(self) -> None:
        """Anything else depends on the session's reply, and is recognised again after it."""
        slow = self._now - self._calls.busy_since >= _SLOW_SESSION
        if not slow or self._speech.silent or self._recognising:
            return
        for call in self._inputs.spoken:
            if call.segments and call.ended > self._checked_for_stop:
                self._checked_for_stop = call.ended
                context = replace(self._calls.context_before, second_opinion=False)
                self._recognise(call.speech, context, partial(self._hush_if_stop, call))
                return

    def _hush_if_stop(self, call: SpokenInput, heard: Decision, context: Context) -> None:
        stop = heard.action == "act" and heard.intent.name == "hush"
        if stop and not self._own_echo(call, heard, context):
            self._speech.hush()

    def _own_echo(self, call: SpokenInput, heard: Decision, context: Context) -> bool:
        maybe_echo = all(segment.maybe_echo for segment in call.segments)
        return maybe_echo and self._own_voice.echoed(heard, call.began, context)

    def _answer(self, ready: SpokenInput | KeyedInput) -> None:
        match ready:
            case KeyedInput(Typed() as typed):
                call = partial(
                    self._session.type, typed, ready.moment, self._countdown.seconds_left
                )
                self._calls.add(call, partial(self._reply, asked_at=ready.began), self._now)
            case KeyedInput():
                self._speech.hush()
                self._calls.add(self._session.close, self._say, self._now, recoverable=False)
            case SpokenInput(heard=Decision() as heard):
                self._answer_speech(ready, heard)

    def _answer_speech(self, call: SpokenInput, heard: Decision) -> None:
        context = self._session.context_at(call.moment)
        read_out = self._screen_reader.read_out(heard, call.began, call.ended, context)
        if read_out or self._own_echo(call, heard, context):
            self._barge_in.heard_table_talk(self._now)
            return
        self._ask(*self._devices.noise_advice(heard, context, self._now))
        self._answering = call
        self._trace.mark("taken", self._now)
        hear = partial(
            self._session.hear, heard.evidence, call.moment, self._countdown.seconds_left
        )
        self._calls.add(hear, partial(self._reply_to_speech, call, heard), self._now)

    def _reply_to_speech(
        self, call: SpokenInput, heard: Decision, reply: list[Announcement]
    ) -> None:
        self._answering = None
        self._trace.mark("replied", self._now)
        if _ignored(reply):
            self._barge_in.heard_table_talk(self._now)
        elif heard.text:
            self.displays.caption(heard.text)
        # What could not be made out may have been table talk, so it is answered in its turn.
        understood = heard.action == "act" or bool(heard.options)
        self._reply(reply, call.began if understood else None)

    def _reply(self, reply: list[Announcement], asked_at: float | None) -> None:
        public = [one for one in reply if one.private_to is None]
        if asked_at is not None and not _ignored(public):
            self._speech.cut_stale(asked_at)
        self._say(reply)

    def _say(self, announcements: list[Announcement]) -> None:
        settings = self._session.settings
        voice = None if settings.screen_reader else settings.voice
        voice_settings = VoiceSettings(voice, settings.speed, settings.cues, settings.cue_words)
        for announcement in announcements:
            if announcement.private_to is not None:
                self.displays.show(announcement, self._now)
                continue
            if announcement.event == "hush":
                self._speech.hush()
            audible = self._devices.may_speak and bool(announcement.cue or announcement.spoken)
            speech = QueuedSpeech(announcement, self._now, rendered=not audible)
            self._speech.add(speech)
            if audible:
                self._workers.render(speech, voice_settings)

    def _speak(self) -> None:
        opening = self._devices.devices is None and self._devices.may_speak
        self._speech.advance(opening or self._giving_way(), self._now)
        if saying := self._speech.saying:
            self._own_voice.saying(saying.say, self._now)
        self._tick()

    def _giving_way(self) -> bool:
        calls = self._inputs.spoken
        if self._free:
            return self._barge_in.holds_speech(calls, self._now)
        # Nothing leaves the queue meanwhile, so each voice counts as if it were the first.
        calls += (self._answering,) if self._answering else ()
        return any(self._barge_in.holds_speech([call], self._now) for call in calls)

    def _tick(self) -> None:
        if self._calls.busy:
            return
        timer = None if self._session.finished else self._session.timer
        self._countdown.tick(timer, self._speech.silent, self._now)

    def _report(self) -> None:
        devices, countdown = self._devices.devices, self._countdown
        deaf = bool(devices and devices.taking_turns and self._speech.saying)
        seconds = countdown.seconds_left
        running = countdown.running and seconds is not None
        self.displays.status(Status(self._devices.listening and not deaf, seconds, running))
        if self._speech.silent:
            self.displays.all_said()

    def _show(self, announcement: Announcement) -> None:
        self.displays.show(announcement, self._now)
        if self._session.settings.screen_reader:
            self._screen_reader.shown(announcement.say, self._now)

    def _play(self, order: Play | Hold) -> None:
        if isinstance(order, Play) and order.sound:
            self._trace.mark("playing", self._now)
            order = replace(order, sound=_louder(order.sound, self._session.settings.volume))
        self._workers.order(order)


def _ignored(reply: list[Announcement]) -> bool:
    return all(announcement.event == "ignored" for announcement in reply)


def _louder(sound: Sound, volume: float) -> Sound:
    samples = sound.samples * np.float32(volume)
    # Rounding the peaks off is kinder to the ear than cutting them.
    return Sound(np.tanh(samples) if volume > 1 else samples, sound.rate)
