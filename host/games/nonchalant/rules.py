"""The rules of Nonchalant: the cards, which events a move leads to, and what follows by itself."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from host.games.events import Event, GameEnded, VoteCalled, VoteClosed, require
from host.games.game import Services
from host.games.nonchalant import bots, judging
from host.games.nonchalant.events import (
    Answered,
    Challenged,
    Covered,
    OutChanged,
    Picked,
    Recalled,
    RoundBegan,
    RoundVoided,
    RoundWon,
    Ruled,
    Skipped,
)
from host.games.nonchalant.state import (
    ALL_LETTERS_FREE,
    FIRST_HOLDER_KEEPS,
    LOSER_PAYS,
    PACK,
    Cards,
    Challenge,
    Result,
    State,
    card_of,
)
from host.games.table import REAL_CARDS, SHORT, Table
from host.games.voting import call_vote
from host.packs import find_category
from host.packs.installed import filled, own_categories
from host.packs.pack import CARDS, PLACES, Category
from host.phrasing.lines import Line, line


def shuffle(table: Table, seen: Collection[str]) -> Cards:
    """Each card's list in a new order, with the categories played lately at the bottom.

    `seen` has the latest last. A pack that is too big for the cards deals its freshest.
    """
    random = Random(table.seed)
    _, categories = own_categories(PACK.of(table.rules))
    ours = {category.label for category in categories}
    played = {label: at for at, label in enumerate(seen)}
    if big := len(categories) > PLACES:
        mixed = random.sample(categories, len(categories))
        categories = tuple(sorted(mixed, key=lambda category: played.get(category.label, -1)))

    def place(category: Category) -> tuple[int, bool, float]:
        lately = played.get(category.label, -1) if big else category.label in played
        return lately, category.label not in ours, random.random()

    lists = [tuple(map(_lean, sorted(items, key=place))) for items in filled(categories)]
    labels = [category.label for items in lists for category in items]
    own = [label for label in labels if label in ours and (big or label not in played)]
    rounds = 3 if SHORT.of(table.rules) else 9
    return Cards(tuple(lists), rounds, () if len(categories) == PLACES else tuple(own))


def offer_to_a_child(settings: Mapping[str, Any]) -> Line | None:
    return line("nonchalant.offer_childrens_pack") if PACK.of(settings) == PACK.default else None


def _lean(category: Category) -> Category:
    """A save need not carry answers that the referee can look up by label."""
    known = find_category(category.label)
    same = known and known.answers == category.answers
    return replace(category, answers=()) if same else category


def covered(state: State, letter: str) -> Covered:
    round_ = require(state.round)
    kept = FIRST_HOLDER_KEEPS.of(state.table.rules) and card_of(letter) in round_.holders
    return Covered(round_.turn, letter, not kept, state.table.after(round_.turn))


def challenged(state: State) -> Challenged:
    round_ = require(state.round)
    return Challenged(round_.turn, require(round_.challengeable))


def award(state: State, stands: bool, disputable: bool = False) -> RoundWon:
    """The round goes to the defender if their word stands, and otherwise to the challenger."""
    round_, challenge = require(state.round), require(state.challenge)
    sides = (challenge.defender, challenge.challenger)
    winner, loser = sides if stands else reversed(sides)
    points = state.holding(winner) if round_.cards_of(winner) else round_.number
    pays = LOSER_PAYS.of(state.table.rules) and not state.table.is_child(loser)
    forfeit = state.holding(loser) if pays else 0
    word = challenge.word if stands else None
    return RoundWon(Result(round_.number, winner, points, loser, forfeit, word), disputable)


def pickable(state: State) -> list[str]:
    return [card for card in CARDS if not state.round or card != state.round.card]


def any_card(state: State, random: Random) -> str:
    """A card that may be picked; one with a category of the table's own, while any is left."""
    cards = pickable(state)
    return random.choice([card for card in cards if _own(state, card)] or cards)


def _own(state: State, card: str) -> list[Category]:
    items = state.cards.lists[CARDS.index(card)]
    return [one for one in items if one.label in state.cards.own and one.label not in state.seen]


def unseen(categories: Sequence[Category], seen: Collection[str]) -> Category:
    return next((one for one in categories if one.label not in seen), categories[0])


def begin_round(
    state: State, number: int, card: str, category: Category, starter: int
) -> RoundBegan:
    return RoundBegan(number, card, category, _out(state, card), starter)


def _out(state: State, card: str) -> str:
    return "" if ALL_LETTERS_FREE.of(state.table.rules) else card


def begin_again(state: State, category: Category | None = None) -> RoundBegan:
    """The same round and card, with a new category from the far end of the card's list."""
    round_ = require(state.round)
    spares = state.cards.lists[CARDS.index(round_.card)][::-1]
    others = [spare for spare in spares if spare.label != round_.category.label]
    category = category or unseen(others, state.seen)
    return begin_round(state, round_.number, round_.card, category, round_.starter)


def skip(state: State, random: Random) -> list[Event]:
    """Passes over the awaited player, at no cost to them."""
    round_ = state.round
    if round_ is None or state.between_rounds:
        return [Picked(None, any_card(state, random))]
    if challenge := state.challenge:
        if challenge.heard and state.witness is not None:
            return [Answered(challenge.heard, challenge.spelled)]
        return [RoundVoided(), begin_again(state)]
    if not round_.available and round_.challengeable is not None:
        return [challenged(state)]
    return [Skipped(round_.turn, state.table.after(round_.turn))]


def hosts_ruling(challenge: Challenge) -> bool:
    return require(challenge.verdict).stands_unvoted


def put_to_table(state: State) -> VoteCalled | None:
    """A vote of the uninvolved. Failing that, a human challenger may accept a refused word."""
    challenge = require(state.challenge)
    if vote := call_vote(state.table, (challenge.challenger, challenge.defender)):
        return vote
    may_accept = challenge.challenger in state.table.humans and not hosts_ruling(challenge)
    return VoteCalled((challenge.challenger,)) if may_accept else None


def contest(state: State) -> VoteCalled | None:
    """With nobody free to vote, a challenger is asked about a word that stood on a guess."""
    challenge = require(state.challenge)
    return VoteCalled((challenge.challenger,)) if is_contestable_guess(state) else None


def is_contestable_guess(state: State) -> bool:
    challenge = require(state.challenge)
    between_people = {challenge.challenger, challenge.defender} == set(state.table.humans)
    return between_people and challenge.verdict is not None and challenge.verdict.is_a_guess


def check(state: State) -> None:
    seats = {seat for result in state.results for seat in (result.winner, result.loser)}
    seats |= {seat for seat, _ in state.corrections}
    if round_ := state.round:
        seats |= {round_.turn, *round_.holders.values(), *(seat for seat, _ in round_.covers)}
    if challenge := state.challenge:
        seats |= {challenge.challenger, challenge.defender}
    require(state.table.is_sound(*seats, *state.winners))
    require(not state.table.ballot or bool(challenge and (challenge.heard or challenge.verdict)))


def follow(state: State, services: Services) -> Sequence[Event]:
    table, round_ = state.table, state.round
    if state.winners:
        return []
    if round_ is None or state.between_rounds:
        return _between_rounds(state, services)
    if (out := _out(state, round_.card)) != round_.out:
        return [OutChanged(out)]
    if state.is_answered:
        return settle(state, services)
    # With every letter gone, the last coverer has no move: they cannot challenge themselves.
    stuck = state.phase == "turn" and not round_.available and round_.challengeable is None
    if stuck or state.awaited not in table.present:
        return skip(state, services.random)
    if round_.challenge:
        return []
    return [
        Recalled(seat, bots.recall(state, seat, services))
        for seat in table.bots
        if seat not in round_.recalled
    ]


def _between_rounds(state: State, services: Services) -> list[Event]:
    number, card = state.next_number, state.next_card
    if number > state.cards.rounds:
        return [GameEnded(state.leaders)]
    category = state.next_category
    if not REAL_CARDS.of(state.table.rules):
        if card is None:
            return [] if state.round else [Picked(None, any_card(state, services.random))]
        items = state.cards.lists[CARDS.index(card)]
        category = unseen([*_own(state, card), *items[number - 1 :], *items], state.seen)
    if card and category:
        return [begin_round(state, number, card, category, state.starter)]
    return []


def settle(state: State, services: Services) -> list[Event]:
    """The next step toward a verdict on the word that was given."""
    if state.table.ballot:
        return [] if state.table.voter is not None else _count_votes(state)
    round_, challenge = require(state.round), require(state.challenge)
    if challenge.verdict is None:
        word, spoken = require(challenge.word), not challenge.spelled
        return [
            Ruled(judging.rule(services.referee, word, round_.category, round_.available, spoken))
        ]
    if challenge.verdict.verdict == "unsure" and (vote := put_to_table(state)):
        return [vote]
    return [award(state, hosts_ruling(challenge), disputable=challenge.verdict.check != "letters")]


def _count_votes(state: State) -> list[Event]:
    challenge, ballot = require(state.challenge), require(state.table.ballot)
    if challenge.heard:
        # The vote was on whether the corrected word is the one that was said.
        said = ballot.stands is not False
        outcome = (
            Answered(challenge.heard, challenge.spelled) if said else award(state, stands=False)
        )
        return [VoteClosed(None, challenge.heard, said), outcome]
    if ballot.stands is False and is_contestable_guess(state):
        return [RoundVoided(), begin_again(state)]
    # A challenger who will not accept a word has not voted it down: what the host knows stands.
    decided = ballot.stands is not None and (
        ballot.stands or challenge.challenger not in ballot.voters
    )
    stands = bool(ballot.stands) if decided else hosts_ruling(challenge)
    topic = require(state.round).category.label if decided else None
    return [VoteClosed(topic, require(challenge.word), stands), award(state, stands)]
