"""Words and cues as sound. Nothing here plays it."""

from host.synthesis.rendering import cue_sound, render_announcement
from host.synthesis.voice import Voice

__all__ = ["Voice", "cue_sound", "render_announcement"]
