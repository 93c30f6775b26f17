"""Vosk, the light engine: a grammar for each moment, checked against a free transcript."""
