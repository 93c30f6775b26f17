"""The deck: 54 letters and 21 actions, with one to five letters before each action."""

from collections.abc import Collection, Sequence
from random import Random

from host.games.noggin.state import PILES, Deck
from host.games.table import REAL_CARDS, SHORT, Table

# Few of the letters that seldom end a word, so that nearly every Bookend has an answer.
LETTERS = "ST" * 4 + "ABCDELMNPR" * 3 + "FGHIOW" * 2 + "JKUY"
ACTIONS = ("describe", "bookend", "neither", "association", "middle", "initials", "disassociation")
# Letters that both begin and end a child's words, and no card that needs a word's inside spelled.
_EASY_LETTERS = "STPD" * 4 + "MRLGNB" * 2 + "HAE"
_EASIER = {"middle": ("neither", "disassociation")}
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


def eased(cards: Sequence[str], dealt: int, random: Random) -> tuple[str, ...]:
    """No letter comes twice in four, so a card never asks for the same one twice."""
    easier = list(cards[:dealt])
    for card in cards[dealt:]:
        lately = [one for one in easier if one not in ACTIONS][-PILES - 1 :]
        letters = [one for one in _EASY_LETTERS if one not in lately]
        easier.append(random.choice(_EASIER.get(card, (card,)) if card in ACTIONS else letters))
    return tuple(easier)


def spare_letters(random: Random, avoiding: str = "", easy: bool = False) -> str:
    """Three letters from outside the deal, for sudden death or a race begun again."""
    letters = _EASY_LETTERS if easy else LETTERS
    return "".join(random.sample([one for one in letters if one not in avoiding], PILES))
