"""Speaks each announcement to its end, for a loop that does not listen meanwhile."""

import sys

from host import audio
from host.audio.sound import Sound
from host.dialogue.announcements import Announcement
from host.errors import HostError
from host.settings import Settings
from host.synthesis import Voice, render_announcement


class BlockingSpeech:
    """Falls silent, saying why once, if there is no speaker or no voice."""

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
                audio.play(Sound(sound.samples * settings.volume, sound.rate), settings.speaker)
        except HostError as error:
            self._working = False
            print(f"{error} The host's words are printed only.", file=sys.stderr)

    def close(self) -> None:
        self._voice.close()
