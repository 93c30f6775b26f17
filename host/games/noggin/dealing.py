"""How the cards move: dealing, passing, and the extra card of sudden death."""

from dataclasses import replace
from random import Random
from typing import Literal

from host.games.events import Event
from host.games.game import Services
from host.games.invariants import require
from host.games.noggin import deck, examples
from host.games.noggin.events import CardLifted, CardLost, Dealt, OrderChanged, Passed, RaceBegan
from host.games.noggin.state import PASSES, PILES, TAKE_TURNS, State
from host.games.table import REAL_CARDS


def start_piles(state: State) -> Dealt:
    letters = "".join(state.deck.cards[:PILES])
    return Dealt(letters, letters, PILES)


def deal(state: State, random: Random) -> Event:
    if state.contenders:
        action = random.choice(deck.ACTIONS)
        letters = deck.spare_letters(random, easy=state.deck.eased)
        return begin_race(state, "extra", action, letters, 0)
    card, pile = state.deck.cards[state.dealt], state.next_pile
    if card in deck.ACTIONS:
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
    piles = deck.spare_letters(random, state.piles, state.deck.eased)
    return [begin_race(state, "interrupted", race.action, piles, race.pile)]


def pass_on(state: State, services: Services, out_of_time: bool = False) -> list[Event]:
    race = require(state.race)
    known = unused_answers(state, race.action, state.prompt_letters, services)
    passed = Passed(known[0] if known else None, out_of_time)
    if out_of_time or state.passes + 1 >= PASSES:
        return [passed, CardLost()]
    if REAL_CARDS.of(state.table.rules):
        return [passed, CardLifted()]
    return [passed, begin_race(state, "passed", race.action, state.piles, (race.pile + 1) % PILES)]


def unused_answers(
    state: State, action: str, letters: str, services: Services, most: int = 12
) -> list[str]:
    used = used_keys(state, services)
    find = examples.for_a_child if state.table.has_child else examples.answers
    found = find(services.referee, action, letters)[: most + len(used)]
    return [answer for answer in found if services.referee.repeat_key(answer) not in used][:most]


def used_keys(state: State, services: Services) -> set[str]:
    return {services.referee.repeat_key(words) for _, words in state.answers}
