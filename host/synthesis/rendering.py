"""An announcement as a run of sounds."""

from collections.abc import Iterator

from host.audio.sound import Sound
from host.dialogue.announcements import Announcement
from host.synthesis.cues import cue_sound
from host.synthesis.sentences import sentences
from host.synthesis.voice import Voice


def render_announcement(
    announcement: Announcement, voice: Voice, speed: float = 1.0, style: str = "normal"
) -> Iterator[Sound]:
    """Each is rendered only when asked for, so the first can play while the rest are made."""
    cue = announcement.cue
    if cue and cue != "go":
        yield cue_sound(cue, style, voice, speed)
    for sentence in sentences(announcement.spoken):
        yield voice.render(sentence, announcement.voice, speed)
    if cue == "go":
        yield cue_sound(cue, style, voice, speed)
