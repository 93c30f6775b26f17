"""Who spoke: a voiceprint of each utterance, and the voices that the host has learnt."""

from host.voices.book import VoiceBook
from host.voices.voiceprint import Voiceprint

__all__ = ["VoiceBook", "Voiceprint"]
