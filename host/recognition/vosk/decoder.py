"""The Vosk library, made safe to call. Nothing here knows a language or a game."""

import json
import math
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from host.audio.sound import RATE, Samples
from host.errors import HostError
from host.recognition.transcript import Hypothesis
from host.recognition.vosk.graph import is_static
from host.system import windows

UNKNOWN = "[unk]"
_ALTERNATIVES = 8
_GRAMMARS_KEPT = 8
_SILENCE = RATE // 4
_TEMPERATURE = 2.0
"""Vosk's scores are log-likelihoods of frames taken as independent, so they overstate a lead."""
_UNLISTED = 0.1
"""The weight, beside the best reading's 1, of all those that Vosk pruned or has no words for."""


class Decoder:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        path = windows.ascii_path(folder)
        try:
            # Always by path: by name or language, Vosk would go to the network.
            self._model = vosk.Model(path)
        except Exception as error:  # It raises nothing narrower.
            raise HostError(
                f"Vosk cannot load the model in {folder}: delete it and fetch it again."
            ) from error
        self.follows_grammars = not is_static(folder)
        # One recognizer a grammar, as changing the grammar of a used one can abort the process.
        self._recognizer = lru_cache(_GRAMMARS_KEPT)(self._new_recognizer)

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def decode(self, speech: Samples, sentences: tuple[str, ...] = ()) -> list[Hypothesis]:
        """What was said, likeliest first: in the words of `sentences`, or with none, in any."""
        recognizer = self._recognizer(sentences)
        pcm = (np.pad(speech, _SILENCE).clip(-1, 1) * 32767).astype("<i2").tobytes()
        # Vosk's own idea of where speech ends is ignored: the utterance goes in whole.
        recognizer.AcceptWaveform(pcm)
        found = json.loads(recognizer.FinalResult()).get("alternatives", [])
        best = max((each["confidence"] for each in found), default=0)
        weights: dict[str, float] = {}
        for each in found:
            weight = math.exp((each["confidence"] - best) / _TEMPERATURE)
            weights.setdefault(" ".join(each["text"].split()), weight)
        total = sum(weights.values()) + _UNLISTED
        return [Hypothesis(text, weight / total) for text, weight in weights.items() if text]

    def _new_recognizer(self, sentences: tuple[str, ...]) -> Any:
        # Vosk would drop an unknown word and keep the rest, which then means something else.
        sayable = [each for each in (*sentences, UNKNOWN) if all(map(self.knows, each.split()))]
        grammar = [json.dumps(sayable, ensure_ascii=False)] if sentences else []
        recognizer = vosk.KaldiRecognizer(self._model, RATE, *grammar)
        recognizer.SetMaxAlternatives(_ALTERNATIVES)
        return recognizer
