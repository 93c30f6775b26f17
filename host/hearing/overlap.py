"""Two callers at once, as far as the words show it."""

import re

from host.intents.meaning import Context, Heard
from host.text import fold


def has_two_callers(heard: Heard, context: Context) -> bool:
    """In a race, two seated names in one breath, unless they are the answer: "Ada, Ben Affleck"."""
    if not context.racing:
        return False
    text = fold(heard.text)
    named = [n for n in context.players if re.search(rf"(?<!\w){re.escape(fold(n))}(?!\w)", text)]
    distinct = [n for n in named if not any(n != other and n in other for other in named)]
    if len(distinct) < 2 or heard.intent.addressed:
        return False
    if heard.intent.free:
        return not (context.fits and context.fits(heard.intent.value or ""))
    # Longer talk that mentions two players is only talk.
    return heard.intent.name == "none" and len(text.split()) <= 4
