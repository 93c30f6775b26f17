"""The deck, and how its cards move: dealing, passing, and the extra card of sudden death.

There are 54 letters and 21 actions, with one to five letters before each action.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import Literal

from host.games.events import Event, require
from host.games.game import Services
from host.games.noggin import examples
from host.games.noggin.events import CardLifted, CardLost, Dealt, OrderChanged, Passed, RaceBegan
from host.games.noggin.state import PASSES, PILES, TAKE_TURNS, Deck, State
from host.games.table import REAL_CARDS, SHORT, Table

# Few of the letters that seldom end a word, so that nearly every Bookend has an answer.
LETTERS = "ST" * 4 + "ABCDELMNPR" * 3 + "FGHIOW" * 2 + "JKUY"
ACTIONS = ("describe", "bookend", "neither", "association", "middle", "initials", "disassociation")
# Letters that both begin and end a child's words, and no card that needs a word's inside spelled.
_EASY_LETTERS = "STPD" * 4 + "MRLGNB" * 2 + "HAE"
_EASIER = {"middle": ("neither", "disassociation")}
_COPIES = 3
_LONGEST_GAP = 5
_MOST_OFFERED = 12


def shuffle(table: Table, seen: Collection[str]) -> Deck:
    return deck(table, 1 if SHORT.of(table.rules) else _COPIES)


def deck(table: Table, copies: int) -> Deck:
    """With so many of each action, and their share of the letters that are dealt out."""
    random = Random(table.seed)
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


def start_piles(state: State) -> Dealt:
    letters = "".join(state.deck.cards[:PILES])
    return Dealt(letters, letters, PILES)


def deal(state: State, random: Random) -> Event:
    if state.contenders:
        action = random.choice(ACTIONS)
        letters = spare_letters(random, easy=state.deck.eased)
        return begin_race(state, "extra", action, letters, 0)
    card, pile = state.deck.cards[state.dealt], state.next_pile
    if card in ACTIONS:
        return begin_race(state, "dealt", card, state.piles, pile)
    return Dealt(card, state.piles[:pile] + card + state.piles[pile + 1 :], state.dealt + 1)


def begin_race(
    state: State,
    why: Literal["dealt", "passed", "interrupted", "extra"],
    action: str,
    piles: str,
    pile: int,
) -> RaceBegan:
    new = why == "dealt" and not state.contenders
    seated = replace(state, table=state.table.admitting(), shown=state.shown + new)
    turn = first_turn(seated)
    return RaceBegan(
        why, action, piles, pile, seated.shown, state.dealt + new, turn, held_back(seated, turn)
    )


def first_turn(state: State) -> int | None:
    """First go passes round with the cards, so that every player has as many."""
    racers = state.racers
    return racers[(state.shown - 1) % len(racers)] if TAKE_TURNS.of(state.table.rules) else None


def held_back(state: State, turn: int | None) -> frozenset[int]:
    racers = frozenset(state.racers)
    has_head_start = turn is None and racers & state.head_starts
    return racers - state.head_starts if has_head_start else frozenset()


def reorder(state: State) -> list[Event]:
    """Brings the race into line with the house rules. Calls that are waiting are judged first."""
    race, turn = require(state.race), first_turn(state)
    if turn is not None and (race.turn is not None or race.calls):
        turn = race.turn
    if (turn, state.head_starts) == (race.turn, race.head_starts):
        return []
    return [OrderChanged(turn, held_back(state, turn))]


def begin_again(state: State, random: Random) -> list[Event]:
    """A race that a pause interrupted gets new letters, since the old ones have been mulled."""
    race = require(state.race)
    if REAL_CARDS.of(state.table.rules):
        return [CardLifted()]
    piles = spare_letters(random, state.piles, state.deck.eased)
    return [begin_race(state, "interrupted", race.action, piles, race.pile)]


def pass_on(state: State, services: Services, out_of_time: bool = False) -> list[Event]:
    race, passed = require(state.race), _passed(state, services, out_of_time)
    if out_of_time or state.passes + 1 >= PASSES:
        return [passed, CardLost()]
    if REAL_CARDS.of(state.table.rules):
        return [passed, CardLifted()]
    return [passed, begin_race(state, "passed", race.action, state.piles, (race.pile + 1) % PILES)]


def give_up(state: State, services: Services, out_of_time: bool = False) -> list[Event]:
    """Where a card has one pair of letters, and there is no pot."""
    return [_passed(state, services, out_of_time), CardLost(to_pot=False)]


def _passed(state: State, services: Services, out_of_time: bool) -> Passed:
    known = unused_answers(state, require(state.race).action, state.prompt_letters, services)
    return Passed(known[0] if known else None, out_of_time)


def unused_answers(state: State, action: str, letters: str, services: Services) -> list[str]:
    used = used_keys(state, services)
    find = examples.for_a_child if state.table.has_child else examples.answers
    found = find(services.referee, action, letters)[: _MOST_OFFERED + len(used)]
    return [answer for answer in found if services.referee.repeat_key(answer) not in used][
        :_MOST_OFFERED
    ]


def used_keys(state: State, services: Services) -> set[str]:
    return {services.referee.repeat_key(words) for _, words in state.answers}
