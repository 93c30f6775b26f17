"""Whisper on onnxruntime, with a short window and a prompt for each moment of the game."""
