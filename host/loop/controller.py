"""The real-time loop's decisions. It is handed each event and the time, and starts no thread.

The session's tasks are slow work like any other. While one is out, the host goes on speaking,
giving way and being hushed; inputs wait in their order, and no timer runs out.
"""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from host.audio import messages
from host.audio.messages import AudioRequest, Hold, Play
from host.audio.sound import DetectedSpeech
from host.dialogue import Session
from host.dialogue.announcements import Announcement, Status, View
from host.dialogue.inputs import (
    EndOfInput,
    Input,
    Interrupt,
    NoPhoneCame,
    SeatTaken,
    ToggleMicrophone,
    Typed,
    Typing,
)
from host.loop.announcement_queue import AnnouncementQueue, QueuedAnnouncement
from host.loop.countdown import Countdown
from host.loop.device_state import DeviceState
from host.loop.displays import Displays
from host.loop.input_queue import InputQueue, Typists, WaitingLine, WaitingSpeech
from host.loop.recognizer_thread import Recognised, RecognizerFailed
from host.loop.renderer_thread import Rendered, RenderedAll, Rendering, VoiceFault, VoiceSettings
from host.loop.reply_trace import ReplyTrace
from host.loop.session_thread import (
    SessionFailed,
    SessionOutcome,
    SessionQueue,
    SessionReplied,
    SessionTask,
)
from host.loop.text_echo import OwnVoiceFilter, ScreenReaderFilter
from host.loop.turn_taking import BargeIn, Conversation, end_silence
from host.phrasing.lines import Line, line
from host.policy import Decision, weigh
from host.system.restarts import PartLost
from host.understanding.meaning import Context

Event = Input | messages.Report | Rendering | Recognised | RecognizerFailed | SessionOutcome

_SOON, _LATER = 0.01, 0.25
_SLOW_SESSION = 0.25
"""Seconds after which "stop" is listened for without waiting for the session."""
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Workers:
    """The slow work. None of these blocks: each answers with events."""

    order: Callable[[AudioRequest], None]
    render: Callable[[QueuedAnnouncement, VoiceSettings], None]
    recognise: Callable[[DetectedSpeech, Context], None]
    run_session: Callable[[SessionTask], None]


class Controller:
    def __init__(
        self, session: Session, views: Sequence[View], device_state: DeviceState, workers: Workers
    ) -> None:
        self.displays = Displays(views, self._lose_display)
        self._session, self._devices, self._workers = session, device_state, workers
        self._announcements = AnnouncementQueue(self._play, self._show)
        self._inputs, self._barge_in, self._countdown = InputQueue(), BargeIn(), Countdown()
        self._conversation = Conversation()
        self._own_voice, self._screen_reader = OwnVoiceFilter(), ScreenReaderFilter()
        self._trace, self._typists = ReplyTrace(), Typists()
        self._tasks = SessionQueue(session, workers.run_session)
        self._answering: WaitingSpeech | None = None
        self._recognising: deque[Callable[[Decision, Context], None]] = deque()
        """What to do with each result that the recognizer owes, in order."""
        self._wanted = device_state.wanted
        self._now = self._checked_for_stop = 0.0

    @property
    def done(self) -> bool:
        return self._free and self._session.finished and self._announcements.silent

    @property
    def backlog(self) -> int:
        """How many utterances are waiting."""
        return len(self._inputs.spoken)

    @property
    def may_rest(self) -> float:
        """Seconds until the next `step` is due, if no event comes first."""
        remaining = None if self._tasks.busy else self._countdown.remaining
        return _SOON if self._inputs else min(_LATER, remaining or _LATER)

    def open(self, now: float) -> None:
        self._now = now
        self._say(self._session.open())

    def slept(self, now: float) -> None:
        self._now = now
        self._countdown.skip_to(now)
        self._inputs.forget_speech()
        self._schedule(self._devices.pause_for_sleep)

    def take(self, event: Event, now: float) -> None:
        self._now = now
        match event:
            case Rendered(queued, sound):
                queued.sounds.append(sound)
            case RenderedAll(queued, tone) if not queued.rendered:
                queued.rendered, queued.tone = True, tone
            case messages.Played(serial):
                self._announcements.played(serial)
            case Interrupt():
                self._announcements.hush()
            case SessionReplied() | SessionFailed():
                self._tasks.finish(event)
            case messages.DeviceReport():
                self._schedule(*self._devices.update(event))
                if not self._devices.may_speak:
                    self._announcements.lose_speaker()
            case _ if self._tasks.busy or not self._session.finished:
                self._take_in_play(event)

    def step(self, now: float) -> None:
        self._now = now
        if any(speech.decision for speech in self._inputs.spoken[-1:]):
            self._trace.mark("recognised", now)
        while self._free and not self._session.finished and (ready := self._inputs.take(now)):
            self._tick()
            self._answer(ready)
        if self._tasks.busy:
            self._listen_for_stop()
        elif job := self._inputs.to_recognise():
            self._recognise_next(*job)
        self._speak()
        if self._free and self._countdown.take_expiry(self._unanswered_since()):
            self._schedule(self._session.expire)
        if (wanted := self._devices.wanted) != self._wanted:
            self._wanted = wanted
            self._workers.order(wanted)
        if self._free:
            self._report()

    @property
    def _free(self) -> bool:
        return not self._tasks.busy

    def _take_in_play(self, event: Event) -> None:
        match event:
            case Typed() | EndOfInput():
                self._inputs.add_line(WaitingLine(event, self._now, self._moment_of(event)))
            case Typing():
                self._typists.press(event, self.displays.moment_at(self._now), self._now)
            case ToggleMicrophone():
                self._announcements.cut_stale(self._now)
                self._schedule(*self._devices.toggle_microphone())
            case messages.SpeechBegan(at) if self._devices.listening:
                self._inputs.begin(event, self.displays.moment_at(at))
            case messages.Draft():
                self._inputs.add_draft(event)
            case messages.Segment():
                self._trace.begin(event.ended, self._now)
                self._inputs.end(event)
            case messages.NotSpeech():
                self._conversation.dropped(self._inputs.spoken, self._now)
                self._inputs.end(None)
                self._barge_in.heard_table_talk(self._now)
            case Recognised(evidence, context):
                evidence = replace(evidence, over_the_host=bool(self._announcements.saying))
                self._recognising.popleft()(weigh(evidence, context), context)
            case _:
                self._take_notice(event)

    def _take_notice(self, event: Event) -> None:
        """Something that the table should be told."""
        match event:
            case SeatTaken(name):
                self._notify(line("session.seat_taken", name=name))
            case NoPhoneCame():
                self._notify(line("views.no_phone"))
            case RecognizerFailed(cause):
                self._inputs.forget_speech()
                self._schedule(*self._devices.lose_recognizer(cause))
            case messages.BadSignal():
                self._schedule(*self._devices.name_fault(event, self._now))
            case VoiceFault(cause, mute):
                phrase = "devices.no_voice" if mute else "devices.other_voice"
                self._notify(line(phrase, cause=cause))
            case PartLost(part):
                if part == "sound":
                    self._devices.lose_sound()
                    self._announcements.lose_speaker()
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

    def _schedule(self, *tasks: SessionTask) -> None:
        for task in tasks:
            self._tasks.add(task, self._say, self._now)

    def _notify(self, notice: Line) -> None:
        self._schedule(partial(self._session.notify, notice))

    def _recognise_next(self, speech: WaitingSpeech, draft: messages.Draft | None) -> None:
        context = self._session.context_at(speech.moment)
        # A second opinion would keep later speech waiting, or the host talking over a "stop".
        if draft or self.backlog > 1 or self._announcements.saying:
            context = replace(context, second_opinion=False)
        detected = DetectedSpeech(draft.samples, draft.certainty) if draft else speech.detected
        self._recognise(detected, context, self._note_decision)

    def _recognise(
        self, speech: DetectedSpeech, context: Context, then: Callable[[Decision, Context], None]
    ) -> None:
        self._recognising.append(then)
        self._workers.recognise(speech, context)

    def _note_decision(self, decision: Decision, context: Context) -> None:
        self._inputs.recognised(decision, end_silence(decision, context))

    def _listen_for_stop(self) -> None:
        """Anything else depends on the session's reply, and is recognised again after it."""
        slow = self._now - self._tasks.busy_since >= _SLOW_SESSION
        if not slow or self._announcements.silent or self._recognising:
            return
        for speech in self._inputs.spoken:
            if speech.segments and speech.ended > self._checked_for_stop:
                self._checked_for_stop = speech.ended
                context = replace(self._tasks.context_before, second_opinion=False)
                self._recognise(speech.detected, context, partial(self._hush_if_stop, speech))
                return

    def _hush_if_stop(self, speech: WaitingSpeech, decision: Decision, context: Context) -> None:
        stop = decision.action == "act" and decision.intent.name == "hush"
        if stop and not self._own_voice.echoed(speech, decision, context):
            self._announcements.hush()

    def _answer(self, ready: WaitingSpeech | WaitingLine) -> None:
        match ready:
            case WaitingLine(Typed() as typed):
                task = partial(
                    self._session.type, typed, ready.moment, self._countdown.seconds_left
                )
                self._tasks.add(task, partial(self._reply, asked_at=ready.began), self._now)
            case WaitingLine():
                self._announcements.hush()
                self._tasks.add(self._session.close, self._say, self._now, recoverable=False)
            case WaitingSpeech(decision=Decision() as decision):
                self._answer_speech(ready, decision)

    def _answer_speech(self, speech: WaitingSpeech, decision: Decision) -> None:
        context = self._session.context_at(speech.moment)
        if why := self._why_echo(speech, decision, context):
            facts = decision.intent.name, decision.confidence, why
            _log.info("Decided: ignore, intent %s, confidence %.2f: %s", *facts)
            self._barge_in.heard_table_talk(self._now)
            return
        amid_talk = self._conversation.includes(speech)
        if not amid_talk:
            self._schedule(*self._devices.noise_advice(decision, context, self._now))
        self._answering = speech
        self._trace.mark("taken", self._now)
        evidence = replace(decision.evidence, amid_talk=amid_talk)
        hear = partial(self._session.hear, evidence, speech.moment, self._countdown.seconds_left)
        self._tasks.add(hear, partial(self._reply_to_speech, speech, decision), self._now)

    def _why_echo(self, speech: WaitingSpeech, decision: Decision, context: Context) -> str | None:
        """Why this speech is no player's, if it is not. The session never sees such speech."""
        if self._screen_reader.read_out(decision, speech.began, speech.ended, context):
            return "it was the screen reader"
        if self._own_voice.echoed(speech, decision, context):
            return "it was the host's own echo"
        return None

    def _reply_to_speech(
        self, speech: WaitingSpeech, decision: Decision, reply: list[Announcement]
    ) -> None:
        self._answering = None
        self._trace.mark("replied", self._now)
        if _ignored(reply):
            self._barge_in.heard_table_talk(self._now)
            self._conversation.ignored(speech, decision)
        elif decision.text:
            self.displays.caption(decision.text)
        # What could not be made out may have been table talk, so it is answered in its turn.
        understood = decision.action == "act" or bool(decision.options)
        self._reply(reply, speech.began if understood else None)

    def _reply(self, reply: list[Announcement], asked_at: float | None) -> None:
        public = [one for one in reply if one.private_to is None]
        if asked_at is not None and not _ignored(public):
            self._announcements.cut_stale(asked_at)
        self._say(reply)

    def _say(self, announcements: list[Announcement]) -> None:
        settings = self._session.settings
        voice = None if settings.screen_reader else settings.voice
        voice_settings = VoiceSettings(
            voice, settings.speed, settings.cues, settings.cue_words, dict(settings.values)
        )
        for announcement in announcements:
            if announcement.private_to is not None:
                self.displays.show(announcement, self._now)
                continue
            if announcement.event == "hush":
                self._announcements.hush()
            audible = self._devices.may_speak and bool(announcement.cue or announcement.spoken)
            queued = QueuedAnnouncement(announcement, self._now, rendered=not audible)
            self._announcements.add(queued)
            if audible:
                self._workers.render(queued, voice_settings)

    def _speak(self) -> None:
        opening = self._devices.devices is None and self._devices.may_speak
        self._announcements.advance(opening or self._giving_way(), self._now)
        if saying := self._announcements.saying:
            self._own_voice.saying(saying.say, self._now)
        self._tick()

    def _giving_way(self) -> bool:
        waiting = self._inputs.spoken
        if self._free:
            return self._barge_in.holds_the_host(waiting, self._now)
        # Nothing leaves the queue meanwhile, so each voice counts as if it were the first.
        voices = filter(None, (*waiting, self._answering))
        return any(self._barge_in.holds_the_host([one], self._now) for one in voices)

    def _tick(self) -> None:
        if self._tasks.busy:
            return
        timer = None if self._session.finished else self._session.timer
        self._countdown.tick(timer, self._announcements.silent, self._now)

    def _report(self) -> None:
        devices, countdown = self._devices.devices, self._countdown
        deaf = bool(devices and devices.taking_turns and self._announcements.saying)
        seconds = countdown.seconds_left
        running = countdown.running and seconds is not None
        self.displays.status(Status(self._devices.listening and not deaf, seconds, running))
        if self._announcements.silent:
            self.displays.all_said()

    def _show(self, announcement: Announcement) -> None:
        self.displays.show(announcement, self._now)
        if self._session.settings.screen_reader:
            self._screen_reader.shown(announcement.say, self._now)

    def _play(self, order: Play | Hold) -> None:
        if isinstance(order, Play) and order.sound:
            self._trace.mark("playing", self._now)
            order = replace(order, sound=order.sound.at_volume(self._session.settings.volume))
        self._workers.order(order)


def _ignored(reply: list[Announcement]) -> bool:
    """What gets only the sound of a miss may have been table talk too."""
    return all(one.event == "ignored" or (one.event == "unclear" and not one.say) for one in reply)
