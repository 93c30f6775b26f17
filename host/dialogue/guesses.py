"""The question that asks whether an intent was meant."""

from typing import Any

from host.dialogue import wishes
from host.dialogue.evening import Evening
from host.dialogue.seating import title
from host.games import all_games
from host.phrasing.lines import Line, line
from host.phrasing.variants import variant
from host.understanding.meaning import Intent

_WISHES = ("set", "rate", "volume")


def guess(evening: Evening, intent: Intent, heard: str) -> Line:
    """An intent with no question of its own is asked about in the words that were `heard`."""
    if intent.name in _WISHES:
        return wishes.guess(evening, intent)
    facts, game = _facts(intent), evening.match.game.name if evening.match else None
    own = variant(game, f"guess_{intent.name}", facts) if game else None
    return own or variant("guesses", intent.name, facts) or line("guesses.other", heard=heard)


def _facts(intent: Intent) -> dict[str, Any]:
    value, count = intent.value or "", intent.slots.get("count", "")
    names = [name.strip() for name in value.split(",")]
    return {
        **intent.slots,
        "value": value,
        "names": names,
        "several": len(names) > 1,
        "whom": value or intent.speaker or line("guesses.you"),
        "game": title(value) if value in all_games() else None,
        "number": int(value) if value.isdecimal() else None,
        "has_count": bool(count),
        "count": int(count) if count.isdecimal() else count or 1,
    }
