"""Fits the adapters that teach Whisper base the table."""
