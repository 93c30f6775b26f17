"""Hosts a session with no real time passing: bots play on until a person is needed."""

import queue
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from host import audio
from host.audio.sound import RATE
from host.audio.sound_file import read_sound
from host.dialogue import Session
from host.dialogue.announcements import Announcement, View
from host.dialogue.inputs import EndOfInput, NoPhoneCame, SeatTaken, Typed, Typing
from host.errors import HostError
from host.phrasing.lines import line
from host.policy import Evidence, weigh
from host.recognition import Recognizer
from host.settings import Settings
from host.synthesis import Voice, render_announcement
from host.system import log
from host.system.restarts import PartLost

Tell = Callable[[Sequence[Announcement]], None]


@dataclass(frozen=True)
class Recording:
    """An audio file, to be heard as one utterance."""

    path: Path


def run_scripted(
    session: Session,
    views: Sequence[View],
    inbox: queue.Queue[Any],
    recognizer: Recognizer | None = None,
    speak: Callable[[Announcement], None] | None = None,
) -> None:
    def tell(announcements: Sequence[Announcement]) -> None:
        for announcement in announcements:
            _tell(announcement, views, speak)

    # No time passes, so there is no clock for typing to hold.
    inputs = (entry for entry in iter(inbox.get, None) if not isinstance(entry, Typing))
    greeting = session.open()
    log.begin_writing()
    tell(greeting)
    try:
        while True:
            _play_on(session, tell)
            for view in views:
                view.waiting()
            if session.finished:
                return
            match next(inputs):
                case Typed() as typed:
                    _count_the_vote(session, typed, tell)
                    tell(session.type(typed))
                case Recording(path) if recognizer:
                    tell(_hear(session, recognizer, path, views, tell))
                case SeatTaken(name):
                    tell(session.notify(line("session.seat_taken", name=name)))
                case NoPhoneCame():
                    tell(session.notify(line("views.no_phone")))
                case PartLost(part):
                    tell(session.notify(line(f"devices.without_{part}")))
                    if part == "keyboard":
                        return
                case EndOfInput():
                    return
    finally:
        tell(session.close())


def _play_on(session: Session, tell: Tell) -> None:
    while (timer := session.timer) and timer.scripted == "at_once":
        tell(session.expire(whole=True))


def _count_the_vote(session: Session, given: Typed | Evidence, tell: Tell) -> bool:
    """If this is the next move after one that nobody opposed."""
    if ends := session.ends_a_vote(given):
        tell(session.expire(whole=True))
        _play_on(session, tell)
    return ends


def _tell(
    announcement: Announcement, views: Sequence[View], speak: Callable[[Announcement], None] | None
) -> None:
    for view in views:
        view.show(announcement)
    if speak and not announcement.private_to:
        speak(announcement)


def _hear(
    session: Session,
    recognizer: Recognizer,
    path: Path,
    views: Sequence[View],
    tell: Tell,
) -> list[Announcement]:
    try:
        sound = read_sound(path).at(RATE)
        evidence = recognizer.hear(sound, session.context_at(None))
        if _count_the_vote(session, evidence, tell):
            evidence = recognizer.hear(sound, session.context_at(None))
    except HostError as error:
        return session.notify(line("session.problem", "unclear", text=str(error)))
    if (decision := weigh(evidence, session.context_at(None))).action != "ignore":
        for view in views:
            view.caption(decision.text)
    return session.hear(evidence)


class BlockingSpeech:
    """Speaks each announcement to its end. With no speaker or voice, it says why, once."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._voice = Voice(settings.voice)
        self._working = not settings.screen_reader

    def __call__(self, announcement: Announcement) -> None:
        settings = self._settings
        if not self._working:
            return
        try:
            for sound in render_announcement(
                announcement, self._voice, settings.speed, settings.cues
            ):
                audio.play(sound.at_volume(settings.volume), settings.speaker)
        except HostError as error:
            self._working = False
            print(f"{error} The host's words are printed only.", file=sys.stderr)

    def close(self) -> None:
        self._voice.close()
