"""Keeps what an engine was asked to say out of the log: the host repeats players' words."""

import re

_WORD = re.compile(r"[a-z0-9]+", re.IGNORECASE | re.ASCII)
_NOT_PLAIN = re.compile(r"\S*(?:[^\x00-\x7f]|\\[xu][0-9a-f]{2})\S*")
"""Phonemes and accented words, as they are or escaped."""
_FRAME = re.compile(r'\s*File "[^"]+", line \d+,? in \S+')
_MASK = "*"


class Redactor:
    def __init__(self) -> None:
        self._words: set[str] = set()

    def add(self, text: str) -> None:
        self._words.update(word.lower() for word in _WORD.findall(text))

    def redact(self, message: str) -> str:
        if _FRAME.fullmatch(message):
            return message
        plain = _NOT_PLAIN.sub(_MASK, message)
        return _WORD.sub(lambda word: _MASK if word[0].lower() in self._words else word[0], plain)
