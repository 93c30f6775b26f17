"""The rules of Noggin: judging the calls in order, and what follows by itself."""

from collections.abc import Sequence

from host.games.events import Event, GameEnded, VoteClosed, require
from host.games.game import Services
from host.games.noggin import dealing, judging
from host.games.noggin.events import (
    CardWon,
    DeckEased,
    DeckRestored,
    Lapsed,
    Refused,
    Ruled,
    SuddenDeath,
    Tried,
)
from host.games.noggin.state import NO_PENALTIES, Call, State
from host.games.table import REAL_CARDS
from host.games.voting import call_vote
from host.phrasing.lines import line
from host.referee.verdict import Verdict


def check(state: State) -> None:
    race, steal = state.race, state.steal
    seats = [*state.won, *state.contenders, *state.winners, steal.seat if steal else None]
    seats.append(state.steal_floor)
    seats += [race.turn, *(call.seat for call in race.calls)] if race else []
    require(state.table.is_sound(*(seat for seat in seats if seat is not None)))
    showing = 1 if race and not state.contenders else 0
    played = sum(state.scores) + state.pot + state.discarded
    require(played + showing + state.undealt == state.deck.actions)
    require(min(*state.scores, state.pot) >= 0)
    require(not state.table.ballot or bool(state.call and state.call.verdict))


def follow(state: State, services: Services) -> Sequence[Event]:
    if state.deck.cards and state.table.has_child != state.deck.eased and not state.winners:
        return [_suit_the_deck(state, services)]
    return play_on(state, services)


def play_on(state: State, services: Services) -> Sequence[Event]:
    """With the deck as it is."""
    table, race, call = state.table, state.race, state.call
    if state.winners:
        return []
    if state.steal:
        thief = state.steal.seat
        void = not state.victims(thief) or thief not in (None, *table.present)
        return [Lapsed()] if void else []
    if state.decided or (state.contenders and not state.racers):
        return [GameEnded(state.leaders)]
    if race is None:
        return _between_cards(state)
    if table.ballot:
        return [] if table.voter is not None else _count_votes(state)
    if call and call.seat is not None:
        if call.seat not in state.racers:
            return [Lapsed()]
        return _judge(state, call, services) if call.words else []
    if race.turn is not None and race.turn not in state.racers:
        return end_go(state, race.turn, services)
    return [] if call else dealing.reorder(state)


def _suit_the_deck(state: State, services: Services) -> Event:
    if state.deck.eased:
        return DeckRestored()
    return DeckEased(dealing.eased(state.deck.cards, state.dealt, services.random))


def _between_cards(state: State) -> list[Event]:
    if not state.dealt and not REAL_CARDS.of(state.table.rules):
        return [dealing.start_piles(state)]
    if state.undealt or state.contenders:
        return []
    tied = tuple(seat for seat in state.leaders if seat in state.table.present)
    return [SuddenDeath(tied)] if len(tied) > 1 else [GameEnded(state.leaders)]


def _judge(state: State, call: Call, services: Services) -> list[Event]:
    if call.verdict is None:
        return [Ruled(_verdict(state, call, services))]
    verdict = call.verdict
    if verdict.verdict == "unsure" and (vote := call_vote(state.table, [require(call.seat)])):
        return [vote]
    if hosts_ruling(call):
        return [win(state, disputable=True)]
    # A guess at meaning, or a word the host does not know, never costs a card unvoted.
    certain = verdict.verdict == "no" and not verdict.guessed
    disputable = not certain or verdict.check == "meaning"
    refused = refuse(state, at_fault=certain and call.sure, disputable=disputable)
    race = require(state.race)
    if race.turn is not None and call.sure:
        return [refused, *end_go(refused.apply(state), race.turn, services)]
    return [refused]


def _verdict(state: State, call: Call, services: Services) -> Verdict:
    action, words = require(state.race).action, require(call.words)
    verdict = judging.rule(services.referee, words, action, state.prompt_letters, call.spoken)
    if action == "initials" and state.table.has_child:
        letters = state.prompt_letters
        verdict = judging.as_character(services.referee, words, letters, call.spoken) or verdict
    repeated = services.referee.repeat_key(verdict.answer) in dealing.used_keys(state, services)
    if repeated and verdict.verdict != "no":
        return Verdict("no", "word", line("noggin.repeated", words=verdict.answer), verdict.answer)
    return verdict


def hosts_ruling(call: Call) -> bool:
    return require(call.verdict).stands_unvoted


def win(state: State, disputable: bool = False) -> CardWon:
    call = require(state.call)
    return CardWon(require(call.seat), require(call.verdict).answer, disputable)


def refuse(state: State, at_fault: bool, disputable: bool = False) -> Refused:
    """A fault costs a card at most once a card, never as a debt, and not in sudden death."""
    seat = require(require(state.call).seat)
    excused = state.table.favours(NO_PENALTIES, seat) or state.contenders
    liable = state.scores[seat] > 0 and seat not in state.penalised and not excused
    return Refused(at_fault and liable, disputable)


def at_no_cost(events: Sequence[Event]) -> list[Event]:
    """A refusal among them costs no card, and leaves the caller their go."""
    for place, event in enumerate(events):
        if isinstance(event, Refused):
            return [*events[:place], Refused(False, event.disputable)]
    return list(events)


def end_go(state: State, seat: int, services: Services) -> list[Event]:
    """When taking turns: on to the next player, or a pass once all have had a go."""
    done = require(state.race).tried | {seat}
    waiting = [n for n in state.racers if n not in done]
    if not waiting:
        return dealing.pass_on(state, services)
    return [Tried(seat, next=next((n for n in waiting if n > seat), waiting[0]))]


def _count_votes(state: State) -> list[Event]:
    call, ballot = require(state.call), require(state.table.ballot)
    stands = hosts_ruling(call) if ballot.stands is None else ballot.stands
    # One opponent's veto refuses a call, but is not the table's word on it.
    upheld = not stands and ballot.noes > 1
    # What may have been table talk is not for the referee to remember.
    is_precedent = (upheld and not call.overheard) or (stands and ballot.ayes)
    topic = require(state.race).action if is_precedent else None
    closed = VoteClosed(topic, require(call.verdict).answer, stands)
    return [closed, win(state) if stands else refuse(state, at_fault=upheld and call.sure)]
