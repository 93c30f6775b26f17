"""What the host will probably say next. A slow voice renders it ahead, into its cache."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from host.english.text import ALPHABET
from host.games.narration import ranking
from host.phrasing.lines import line
from host.phrasing.phrasebook import Phrasebook, phrases

_STOCK = re.compile(r"[A-Z][^{]{1,24}[.?!]")


class LikelyReplies:
    def __init__(self) -> None:
        self.wanted: list[str] = []
        """The most pressing is last."""
        self.speed = 1.0
        self._noted: set[str] = set()
        self._made_for: object = None

    def note(self, state: Mapping[str, Any], speed: float, cue_words: str) -> None:
        """Letters and names begin most replies, and the score and the turn are asked for most."""
        players, scores = state.get("players", []), state.get("scores", {})
        if (players, scores, speed, cue_words) == self._made_for:
            return
        if speed != self.speed:
            self._noted.clear()
        self._made_for, self.speed = (players, scores, speed, cue_words), speed
        lines = [line("devices.stock_letter", letter=letter) for letter in ALPHABET]
        lines += [line("session.whose_turn", name=name) for name in players]
        lines += [ranking(scores)] if scores else []
        lines += [line("devices.stock_name", name=name) for name in players]
        texts = [Phrasebook(cue_words=cue_words).word(one).spoken for one in lines]
        texts = [*_stock_phrases(state.get("game")), *texts]
        self.wanted += [text for text in texts if text not in self._noted]
        self._noted = set(texts)


@cache
def _stock_phrases(game: str | None) -> list[str]:
    """The short replies that never vary."""
    books = (phrases(file) for file in ("session", "table", game) if file)
    named = (phrase for book in books for phrase in book.values())
    usual = (one.get("normal") if isinstance(one, dict) else one for one in named)
    texts = (text for one in usual for text in (one if isinstance(one, list) else [one]))
    return [text for text in texts if isinstance(text, str) and _STOCK.fullmatch(text)]
