"""What players call out: answers, buzzes, claims and steals.

Table talk never wins a card or costs one, and a false steal costs nothing.
"""

from itertools import chain

from host.english.pronunciation import homophones
from host.english.text import letters_of
from host.games import turns, voting
from host.games.events import Event, Overruled, Reopened, VoteDropped, require
from host.games.game import Move, Outcome, Owner, Services
from host.games.noggin import prompts, rules
from host.games.noggin.events import (
    Called,
    Claimed,
    Misheard,
    Reclaimed,
    StealBuzzed,
    StealCalled,
    Stolen,
)
from host.games.noggin.judging import ANSWER_WORDS, fits
from host.games.noggin.state import NAMING, PILES, Call, State, Steal
from host.games.table import REAL_CARDS
from host.phrasing.lines import Line, Secret, line


def answer(state: State, move: Move[State], services: Services) -> Outcome:
    then, words = _as_it_was(state, move), move.value
    if then.race is None and letters_of(words) in then.readings():
        return call_steal(state, move, services)
    if state.race is None or then.race is None or then.prompts != state.prompts:
        return _mistimed(state, move)
    action, pending = state.race.action, state.call
    spoken = move.spoken and move.intent.name != "spell"
    others = services.referee.homophones(words.split()) if spoken else ()
    readings = chain([words], map(" ".join, others))
    right_shape = any(fits(action, state.prompt_letters, one) for one in readings)
    attempt = right_shape or _is_attempt(action, state.prompt_letters, words)
    if not (move.sure or right_shape):
        return [line("session.unclear", "unclear")] if attempt or move.seat is not None else []
    if move.seat is None and not move.spoken and _floor_has_passed(then, state):
        return [line("noggin.too_late")]
    seat = _caller(state, move)
    if seat is None and NAMING.of(state.table.rules) == "name_first":
        return [] if move.spoken else [line("noggin.name_first")]
    if move.spoken and move.seat is None and not attempt and not state.has_buzzed(seat):
        return []
    if refusal := _why_not(state, seat):
        return refusal
    if pending and pending.seat is None and pending.words == words:
        return [line("noggin.whose", words=words)] if seat is None else [Claimed(seat)]
    if seat is None and _goes_by_voice(state, move):
        return [Called(Call(move.voice, words, spoken, sure=False, by_voice=True))]
    # A guess at who spoke, or at whether it was meant as an answer, is not certain enough to cost.
    owned = move.seat is not None or seat is None or _holds_the_floor(state, seat, move)
    meant = attempt and owned if move.spoken else _word_count_fits(action, words)
    return [Called(Call(seat, words, spoken, sure=move.sure and meant))]


def _as_it_was(state: State, move: Move[State]) -> State:
    """With real cards the table has seen the card before the host, so no call is too early."""
    seen_first = REAL_CARDS.of(state.table.rules) and state.race and move.then.race is None
    return state if seen_first else move.then


def _caller(state: State, move: Move[State]) -> int | None:
    """Whoever was named, holds the floor or has the turn, or the only person there."""
    race = require(state.race)
    if move.seat is not None:
        return move.seat
    if race.call and race.call.words is None:
        return race.call.seat
    # Nearly half of all words fit Neither Letter, so one that is overheard must be claimed.
    if move.spoken and move.intent.bare and race.action == "neither":
        return None
    people = state.table.humans
    return race.turn if race.turn in people else people[0] if len(people) == 1 else None


def _floor_has_passed(then: State, state: State) -> bool:
    """A line that was begun on one player's floor is not the answer of the next."""
    was, now = then.call, state.call
    if now is None or now.words is not None:
        return False
    lapsed = require(state.race).held_back - require(then.race).held_back
    return bool(lapsed) or (was is not None and was.words is None and was.seat != now.seat)


def _goes_by_voice(state: State, move: Move[State]) -> bool:
    """Not for a word that may be talk, nor where a mistake would end the game."""
    race = require(state.race)
    overheard = move.intent.bare and race.action == "neither"
    decisive = not state.undealt or bool(state.contenders)
    return move.voice in state.racers and race.turn is None and not (overheard or decisive)


def _holds_the_floor(state: State, seat: int, move: Move[State]) -> bool:
    return state.has_buzzed(seat) and seat not in move.not_voices


def _word_count_fits(action: str, words: str) -> bool:
    count = len(words.split())
    return count >= ANSWER_WORDS[action] if action == "initials" else count == ANSWER_WORDS[action]


def _is_attempt(action: str, letters: str, words: str) -> bool:
    """Whether words that break the letter rule still look like a try at this card."""
    spellings = [letters_of(word) for word in words.split()]
    if not _word_count_fits(action, words):
        return False
    if action == "bookend":
        return any(letter in letters for letter in spellings[0][:1] + spellings[0][-1:])
    if action == "middle":
        return all(letter in spellings[0] for letter in letters)
    if action == "neither":
        return not all(letter in spellings[0] for letter in letters)
    return any(word[:1] in set(letters) for word in spellings)


def _mistimed(state: State, move: Move[State]) -> Outcome:
    race, letters = move.then.race or state.race, move.then if move.then.race else state
    meant = race and _is_attempt(race.action, letters.prompt_letters, move.value)
    if move.spoken and move.seat is None and not meant:
        return []
    return [line("noggin.too_late" if move.then.race else "noggin.too_early")]


def _why_not(state: State, seat: int | None) -> list[Line]:
    race = require(state.race)
    if seat is not None and seat not in state.racers:
        return [line("noggin.not_contending", names=[state.table.name(n) for n in state.racers])]
    if race.turn is not None and seat not in (None, race.turn):
        return [line("table.not_your_turn", name=state.table.name(race.turn))]
    return []


def buzz(state: State, move: Move[State], services: Services) -> Outcome:
    """A name on its own. After "Whose?" it is a claim."""
    seat = state.table.find(move.value) if move.value else move.seat
    if seat is None or seat not in state.table.humans:
        return [] if move.spoken else [line("noggin.people_only")]
    if state.phase == "claim":
        return ([] if state.steal else _why_not(state, seat)) or [Claimed(seat)]
    if state.phase == "deal" and move.then.race is None:
        return _buzz_to_steal(state, seat)
    then = _as_it_was(state, move)
    if state.race is None or then.race is None or then.prompts != state.prompts:
        return [line("noggin.too_late" if then.race else "noggin.too_early")]
    if refusal := _why_not(state, seat):
        return refusal
    if state.race.turn is not None:
        return [line("noggin.floor", "turn", name=state.table.name(seat))]
    if state.has_buzzed(seat):
        return [line("noggin.buzzed_already", name=state.table.name(seat))]
    return [Called(Call(seat, None))]


def under_a_vote(state: State) -> list[int]:
    """Whose call the table is voting on."""
    return [require(require(state.call).seat)] if state.table.ballot else []


def correct(state: State, move: Move[State], services: Services) -> Outcome:
    """The table is voting on words that were not the ones called."""
    call = state.call
    if call is None or state.table.ballot is None or call.seat in state.table.bots:
        return [line("table.not_now"), *prompts.prompt(state)]
    if letters_of(move.value) in ("", letters_of(require(call.words))):
        return prompts.prompt(state)
    # Having been misheard once, a spoken call is too doubtful to cost a card.
    meant = Call(call.seat, move.value, move.spoken, sure=call.sure and not move.spoken)
    return [VoteDropped(), Misheard(), Called(meant)]


def dispute(state: State, move: Move[State], services: Services) -> Outcome:
    if state.contestable is None:
        return [line("table.nothing_to_dispute")]
    vote = voting.call_vote(state.table, [require(require(state.contestable.call).seat)])
    return [Reopened(), vote] if vote else turns.no_voters(state.table)


def overrule(state: State, move: Move[State], services: Services) -> Outcome:
    if refusal := turns.why_no_overrule(state):
        return refusal
    before: State = Reopened().apply(state)
    stood = rules.hosts_ruling(require(before.call))
    return [Reopened(), Overruled(), rules.refuse(before, False) if stood else rules.win(before)]


def owner(event: Event, before: State) -> Owner | None:
    match event:
        # A guess by voice shows nothing. Were it an onlooker's, each would make the next likelier.
        case Called(call) if call.seat is not None and not call.by_voice:
            return Owner(call.words or before.table.name(call.seat), call.seat)
        case Claimed(seat):
            words = before.steal.word if before.steal else require(before.call).words
            return Owner(require(words), seat)
        case Reclaimed(seat):
            return Owner(event.owned(before), seat)
    return None


def _buzz_to_steal(state: State, seat: int) -> Outcome:
    """Between action cards. Where no steal could be called, the buzz was meant for the race."""
    real_cards = REAL_CARDS.of(state.table.rules)
    if not (state.readings() or real_cards) or _why_no_steal(state, seat, state.layout):
        return [line("noggin.too_early")]
    if state.steal_floor == seat:
        return [line("noggin.buzzed_already", name=state.table.name(seat))]
    # Real cards have no deal to end a floor, so there the next buzz does.
    if state.steal_floor is not None and not real_cards:
        return [line("noggin.too_late")]
    return [StealBuzzed(seat)]


def call_steal(state: State, move: Move[State], services: Services) -> Outcome:
    """Judged against the table as it stood when the speech began."""
    table, then = state.table, move.then
    real_cards = REAL_CARDS.of(table.rules)
    spellings = [move.value, *(homophones(move.value) if move.spoken else ())]
    word = next((one for one in spellings if letters_of(one) in then.readings()), None)
    unclaimed = move.seat is None and state.steal_floor is None
    if move.spoken and unclaimed and move.intent.bare and (word is None or real_cards):
        return []
    if real_cards and len(letters_of(move.value)) == PILES:
        word = move.value  # The host cannot see the letters, and trusts the table that can.
    if word is None:
        key = "noggin.not_spelled" if then.readings() else "noggin.three_must_show"
        return [line(key, word=move.value, letters=Secret(then.letters))]
    if _is_anothers_steal(state, move) and not real_cards:
        return [line("noggin.too_late")]
    seat = state.steal_floor if move.seat is None else move.seat
    seat = table.humans[0] if seat is None and len(table.humans) == 1 else seat
    layout = _set_of(word) if real_cards else then.layout
    if not services.referee.is_word(word):
        return [line("noggin.not_a_word", word=word)]
    return _why_no_steal(state, seat, layout) or [StealCalled(Steal(seat, word.lower(), layout))]


def _is_anothers_steal(state: State, move: Move[State]) -> bool:
    """A buzz comes before any line that is sent after it, but not before speech already begun."""
    spoke_first = move.spoken and move.then.steal_floor is None
    return (
        state.steal_floor is not None
        and move.seat not in (None, state.steal_floor)
        and not spoke_first
    )


def _set_of(word: str) -> int:
    """With real cards, a number for these letters in any order, which no dealt layout has."""
    return -int("".join(sorted(letters_of(word))), 36)


def _why_no_steal(state: State, seat: int | None, layout: int) -> list[Line]:
    if state.winners or state.contenders:
        return [line("noggin.too_late")]
    if state.steal or layout in state.stolen:
        return [line("noggin.stolen_already")]
    return [] if state.victims(seat) else [line("noggin.no_victim")]


def rob(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase != "steal":
        return [] if move.intent.bare else [line("noggin.no_steal")]
    thief, victim = require(state.awaited), state.table.find(move.value)
    if victim is None or victim not in state.victims(thief):
        names = [state.table.name(seat) for seat in state.victims(thief)]
        return [line("noggin.bad_victim", names=names)]
    return [Stolen(victim)]
