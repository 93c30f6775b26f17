"""The deck: 54 letters and 21 actions, with one to five letters before each action."""

from collections.abc import Collection
from random import Random

from host.games.noggin.state import PILES, Deck
from host.games.table import REAL_CARDS, SHORT, Table

# Few of the letters that seldom end a word, so that nearly every Bookend has an answer.
LETTERS = "ST" * 4 + "ABCDELMNPR" * 3 + "FGHIOW" * 2 + "JKUY"
ACTIONS = ("describe", "bookend", "neither", "association", "middle", "initials", "disassociation")
_COPIES = 3
_LONGEST_GAP = 5


def shuffle(table: Table, seen: Collection[str]) -> Deck:
    """A short game has one of each action, and a third of the letters that are dealt out."""
    random = Random(table.seed)
    copies = 1 if SHORT.of(table.rules) else _COPIES
    actions = random.sample(ACTIONS * copies, len(ACTIONS) * copies)
    if REAL_CARDS.of(table.rules):
        return Deck((), len(actions))
    letters = random.sample(LETTERS, len(LETTERS))
    gaps = [1] * len(actions)
    for _ in range((len(LETTERS) - PILES) * copies // _COPIES - len(actions)):
        gaps[random.choice([n for n, gap in enumerate(gaps) if gap < _LONGEST_GAP])] += 1
    cards = [letters.pop() for _ in range(PILES)]
    for gap, action in zip(gaps, actions, strict=True):
        cards += [*(letters.pop() for _ in range(gap)), action]
    return Deck(tuple(cards), len(actions))


def spare_letters(random: Random, avoiding: str = "") -> str:
    """Three letters from outside the deal, for sudden death or a race begun again."""
    return "".join(random.sample([one for one in LETTERS if one not in avoiding], PILES))
