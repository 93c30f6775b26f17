"""Words and cues as sound. Nothing here plays it."""

from host.speaking.cues import cue_sound
from host.speaking.rendering import render_announcement
from host.speaking.voice import Voice

__all__ = ["Voice", "cue_sound", "render_announcement"]
