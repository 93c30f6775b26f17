"""After a challenge: giving the word, agreeing what was said, and disputing the verdict."""

from host.english.text import letters_of
from host.games import votes
from host.games.events import Overruled, Reopened
from host.games.game import Confirm, Move, Outcome, Services
from host.games.invariants import require
from host.games.nonchalant import rules
from host.games.nonchalant.events import Answered, Conceded, Misheard, RoundVoided, WordHeard
from host.games.nonchalant.moves import not_now
from host.games.nonchalant.state import State
from host.phrasing.lines import line
from host.referee.verdict import unreadable


def answer(state: State, move: Move[State], services: Services) -> Outcome:
    """A word, a spelling or a correction. Typed words are final; spoken ones are read back."""
    challenge = state.challenge
    if challenge is None or state.phase == "vote" or state.table.is_bot(challenge.defender):
        return [] if move.intent.bare else not_now(state)
    if unreadable(move.value):
        return [line("nonchalant.no_letters", "unclear")]
    if not move.spoken:
        return [Answered(move.value, spelled=True)]
    spelled = move.intent.name == "spell"
    # The category chooses among homophones. The letters must not: that would be steering.
    category = require(state.round).category
    word = move.value if spelled else services.referee.spelling_for(move.value, category)
    if challenge.heard is None:
        return [WordHeard(word, spelled)]
    if letters_of(word) == letters_of(challenge.heard):
        agrees = move.intent.bare and state.witness is None
        return [Answered(word, challenge.spelled)] if agrees else [WordHeard(word, spelled)]
    return [Misheard(), WordHeard(word, spelled)]


def yes(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase != "confirm":
        return votes.vote(state, move, services)
    challenge = require(state.challenge)
    return [Answered(require(challenge.heard), challenge.spelled)]


def no(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase != "confirm":
        return votes.vote(state, move, services)
    challenge = require(state.challenge)
    if state.witness is None or move.seat == challenge.defender:
        return [Misheard()]
    vote = votes.call_vote(state.table, (challenge.challenger, challenge.defender))
    return [vote] if vote else [RoundVoided(), rules.begin_again(state)]


def concede(state: State, move: Move[State], services: Services) -> Outcome:
    challenge = state.challenge
    if challenge is None:
        return [line("nonchalant.nothing_to_concede")]
    if state.table.is_bot(challenge.defender) or move.seat not in (None, challenge.defender):
        return [line("table.not_your_turn", name=state.table.name(challenge.defender))]
    question = line("nonchalant.ask_concede", name=state.table.name(challenge.defender))
    return [Confirm(question, [Conceded(), rules.award(state, stands=False)])]


def dispute(state: State, move: Move[State], services: Services) -> Outcome:
    if state.contestable is None:
        challenge = state.round.challenge if state.round else None
        exact = challenge and challenge.verdict and challenge.verdict.check == "letters"
        return [line("nonchalant.letters_final" if exact else "table.nothing_to_dispute")]
    before: State = Reopened().apply(state)
    vote = rules.put_to_table(before) or rules.contest(before)
    return [Reopened(), vote] if vote else votes.no_voters(state.table)


def overrule(state: State, move: Move[State], services: Services) -> Outcome:
    if refusal := votes.why_no_overrule(state):
        return refusal
    before: State = Reopened().apply(state)
    stands = not rules.hosts_ruling(require(before.challenge))
    return [Reopened(), Overruled(), rules.award(before, stands)]
