"""Players' moves in Nonchalant, and who may make each. One that cannot be made is told why."""

from host.english.text import letters_of
from host.games import turns, voting
from host.games.events import Event, Overruled, Reopened, VoteDropped, fold, require
from host.games.game import Confirm, Move, Outcome, Services, Transfer
from host.games.nonchalant import rules
from host.games.nonchalant.clock import thinking_time, timer
from host.games.nonchalant.events import (
    Answered,
    CategoryCalled,
    Conceded,
    Misheard,
    Picked,
    Readied,
    Rescored,
    RoundVoided,
    ThinkingEnded,
    TimeAdded,
    WordHeard,
)
from host.games.nonchalant.prompts import prompt
from host.games.nonchalant.state import THINK_TIME, State
from host.games.table import REAL_CARDS, UNTIMED
from host.games.turns import why_not_theirs
from host.packs import find_category
from host.packs.pack import Category
from host.phrasing.lines import Line, line
from host.referee.verdict import unreadable

_MAX_ADDED_SECONDS = 600


def cover(state: State, move: Move[State], services: Services) -> Outcome:
    if refusal := _why_not_on_turn(state, move):
        return refusal
    round_ = require(state.round)
    if not round_.available:
        return [line("nonchalant.only_challenge", "wrong")]
    if move.value not in round_.available:
        name = state.table.name(round_.turn)
        return [line("nonchalant.already_gone", "wrong", letter=move.value, name=name)]
    return [rules.covered(state, move.value)]


def challenge(state: State, move: Move[State], services: Services) -> Outcome:
    if refusal := _why_not_on_turn(state, move):
        return refusal
    round_ = require(state.round)
    if round_.challengeable is None:
        key = "nonchalant.own_cover" if round_.covers else "nonchalant.cover_first"
        return [line(key, "wrong", name=state.table.name(round_.turn))]
    return [rules.challenged(state)]


def _why_not_on_turn(state: State, move: Move[State]) -> list[Line]:
    table = state.table
    if state.phase == "think" and len(table.humans) > 1 and not require(state.round).ready:
        return [line("nonchalant.still_thinking")]
    if state.phase not in ("think", "turn"):
        return _not_now(state)
    return why_not_theirs(state, move) if state.phase == "think" else []


def _not_now(state: State) -> list[Line]:
    return [line("table.not_now"), *prompt(state)]


def ready(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase != "think":
        return prompt(state)
    if move.private and require(state.round).ready:
        return [line("nonchalant.ready_already")]
    alone = len(state.table.humans) == 1
    return [ThinkingEnded() if alone or require(state.round).ready else Readied()]


def more_time(state: State, move: Move[State], services: Services) -> Outcome:
    if state.table.ballot:
        return voting.wait(state.table)
    if state.phase not in ("think", "turn") or require(state.round).covers:
        return [turns.reply_to_wait(timer(state))]
    if state.phase == "think" and not require(state.round).ready and _is_untimed(state):
        return [line("table.take_your_time")]
    asked = round(float(move.value or 0))
    seconds = asked or int(THINK_TIME.of(state.table.rules) or THINK_TIME.default)
    return [TimeAdded(min(seconds, _MAX_ADDED_SECONDS), round(move.seconds_left))]


def _is_untimed(state: State) -> bool:
    return thinking_time(state) == UNTIMED


def new_category(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase not in ("think", "turn") or require(state.round).covers:
        return [line("nonchalant.too_late_to_change")]
    if move.intent.name == "set_category":
        again = rules.begin_again(state, _category(move.value))
        # "The category is hard" may be only a remark, and everyone would have to think afresh.
        may_be_a_remark = move.spoken or move.private
        if may_be_a_remark and not (move.intent.addressed or REAL_CARDS.of(state.table.rules)):
            return [Confirm(line("nonchalant.ask_new_category", category=move.value), [again])]
        return [again]
    if REAL_CARDS.of(state.table.rules):
        return [line("nonchalant.say_new_category")]
    return [rules.begin_again(state)]


def set_category(state: State, move: Move[State], services: Services) -> Outcome:
    """With real cards the table reads out each category; without, it may still make one up."""
    if not (state.between_rounds and REAL_CARDS.of(state.table.rules)) or state.winners:
        return new_category(state, move, services)
    events: list[Event] = [CategoryCalled(_category(move.value))]
    card = move.intent.slots.get("card")
    if card and card not in rules.pickable(state):
        return [*events, line("nonchalant.same_card", "wrong", card=card)]
    return [*events, Picked(None, card)] if card else events


def _category(label: str) -> Category:
    """In the words of the table's card, even if a pack has it in others."""
    known = find_category(label)
    return Category(label, surnames=bool(known and known.surnames))


def pick(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase not in ("pick", "call"):
        return _not_now(state)
    if move.value not in rules.pickable(state):
        return [line("nonchalant.same_card", "wrong", card=move.value)]
    return [Picked(state.awaited, move.value)]


def skip_player(state: State, move: Move[State], services: Services) -> Outcome:
    return rules.skip(state, services.random)


def answer(state: State, move: Move[State], services: Services) -> Outcome:
    """A word, a spelling or a correction. Typed words are final; spoken ones are read back."""
    challenge = state.challenge
    if challenge is None or state.phase == "vote" or state.table.is_bot(challenge.defender):
        return [] if move.intent.bare else _not_now(state)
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


def correct(state: State, move: Move[State], services: Services) -> Outcome:
    """It ends a vote on the word that was misheard."""
    challenge = state.challenge
    if challenge is None or state.phase != "vote" or state.table.is_bot(challenge.defender):
        return answer(state, move, services)
    if letters_of(move.value) in ("", letters_of(require(challenge.heard or challenge.word))):
        return prompt(state)
    misheard = [VoteDropped(), Misheard()]
    return [*misheard, *answer(fold(state, misheard), move, services)]


def yes(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase != "confirm":
        return voting.vote(state, move, services)
    challenge = require(state.challenge)
    return [Answered(require(challenge.heard), challenge.spelled)]


def no(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase != "confirm":
        return voting.vote(state, move, services)
    challenge = require(state.challenge)
    if state.witness is None or move.seat == challenge.defender:
        return [Misheard()]
    vote = voting.call_vote(state.table, (challenge.challenger, challenge.defender))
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
    return [Reopened(), vote] if vote else turns.no_voters(state.table)


def overrule(state: State, move: Move[State], services: Services) -> Outcome:
    if refusal := turns.why_no_overrule(state):
        return refusal
    before: State = Reopened().apply(state)
    stands = not rules.hosts_ruling(require(before.challenge))
    return [Reopened(), Overruled(), rules.award(before, stands)]


def rescore(state: State, wanted: Transfer) -> Outcome:
    return turns.judging_the_winner_afresh(state, Rescored(wanted.count, wanted.to, wanted.source))


def _defender(state: State) -> tuple[int, ...]:
    return () if state.phase == "vote" else _challenged(state)


def _challenged(state: State) -> tuple[int, ...]:
    return (state.challenge.defender,) if state.challenge else ()


def _on_turn(state: State) -> tuple[int, ...] | None:
    if state.phase == "think" and state.round and len(state.table.humans) > 1:
        return turns.awaited(state) if state.round.ready else ()
    return turns.awaited(state) if state.phase in ("think", "turn") else ()


def _may_agree(state: State) -> list[int] | None:
    return (
        [*(turns.awaited(state) or ())] if state.phase == "confirm" else voting.yet_to_vote(state)
    )


def _may_deny(state: State) -> list[int] | None:
    """A witness may deny a word, and its owner may still say that it was misheard."""
    others = _may_agree(state)
    return others and sorted({*others, *_defender(state)})


MOVERS = {
    "cover": _on_turn,
    "challenge": lambda state: _on_turn(state) if state.round and state.round.covers else (),
    "pick": lambda state: turns.awaited(state) if state.phase in ("pick", "call") else (),
    "ready": lambda state: () if state.round and state.round.ready else None,
    "answer": _defender,
    "spell": _defender,
    "correct": _challenged,
    "concede": _challenged,
    "yes": _may_agree,
    "no": _may_deny,
}
