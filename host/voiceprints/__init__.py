"""Who spoke: a voiceprint of each utterance, and the voices that the host has learnt."""

from host.voiceprints.book import VoiceBook
from host.voiceprints.voiceprint import Voiceprint

__all__ = ["VoiceBook", "Voiceprint"]
