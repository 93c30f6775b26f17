"""Nonchalant's daily puzzle: ten challenges, each with more letters gone and worth a point more."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random

from host.english.text import ALPHABET
from host.games.events import Event, GameEnded, require
from host.games.game import Game, Handler, Move, Outcome, Services, Timer
from host.games.nonchalant import events as e
from host.games.nonchalant import moves, narration, prompts, rules
from host.games.nonchalant.judging import unavailable
from host.games.nonchalant.state import LOSER_PAYS, PACK, Cards, State
from host.games.table import REAL_CARDS, SHORT, UNTIMED, Table
from host.packs import find_category, load_pack
from host.phrasing.lines import Line, line

_ROUNDS = 10
_WELL_KNOWN = 30
"""How far down a category's answers, the best known first, the puzzle looks."""
_FEWEST_LEFT = 4
"""Of those, in the last round."""
_LETTERS_TO_CHOOSE_FROM = 3
_NOT_PLAYED = ("more_time", "new_category", "set_category", "skip_player")


def of(game: Game[State]) -> Game[State]:
    kept = {name: move for name, move in game.moves.items() if name not in _NOT_PLAYED}
    for_a_round = {"answer": moves.answer, "spell": moves.answer, "concede": _pass}
    return replace(
        game,
        pinned_rules={rule.key: False for rule in (SHORT, REAL_CARDS, LOSER_PAYS)},
        shuffle=_shuffle,
        moves=kept | {name: _if_in_time(move) for name, move in for_a_round.items()},
        follow=_follow,
        timer=_timer,
        narrate=_narrate,
        prompt=_prompt,
        recap=lambda state: [_so_far(state)],
        remark=lambda event, before, after: None,
        finale=lambda state: [line("table.game_over", "right")],
        highlight=_result,
        missed=_missed,
        personal_score=lambda state: state.scores[e.PLAYER],
    )


def _shuffle(table: Table, seen: Collection[str]) -> Cards:
    every = sorted(
        (one for items in load_pack(PACK.default).lists for one in items), key=lambda one: one.label
    )
    fit = [one for one in every if len(one.answers) >= _WELL_KNOWN and not one.surnames]
    chosen = (replace(one, answers=()) for one in Random(table.seed).sample(fit, _ROUNDS))
    return Cards((tuple(chosen),), _ROUNDS)


def _follow(state: State, services: Services) -> Sequence[Event]:
    if state.winners:
        return []
    if not state.between_rounds:
        return [] if require(state.challenge).word is None else rules.settle(state, services)
    return [_pose(state) if state.next_number <= state.cards.rounds else GameEnded((e.PLAYER,))]


def _pose(state: State) -> e.Posed:
    """Each letter takes about the same share of the well-known answers, and some always remain."""
    number = state.next_number
    category, random = state.cards.lists[0][number - 1], Random(f"{state.table.seed}/{number}")
    words = list(require(find_category(category.label)).answers[:_WELL_KNOWN])
    count, out = 1 + number // 2, ""
    share = _FEWEST_LEFT / _WELL_KNOWN + (1 - number / _ROUNDS) / 3
    for step in range(1, count + 1):
        aim = _WELL_KNOWN * share ** (step / count)
        spared = {
            letter: [word for word in words if not unavailable(word, ALPHABET.replace(letter, ""))]
            for letter in ALPHABET
            if letter not in out
        }
        fair = [letter for letter, left in spared.items() if len(left) >= _FEWEST_LEFT]
        fair.sort(key=lambda letter: abs(len(spared[letter]) - aim))
        letter = random.choice(fair[:_LETTERS_TO_CHOOSE_FROM])
        out, words = out + letter, spared[letter]
    return e.Posed(number, category, "".join(sorted(out)), words[0])


def _if_in_time(handler: Handler[State]) -> Handler[State]:
    """The next round begins at once, and must not be answered with what was meant for the last."""

    def handle(state: State, move: Move[State], services: Services) -> Outcome:
        if len(move.then.results) < len(state.results):
            return [line("nonchalant.daily.too_late")]
        return handler(state, move, services)

    return handle


def _pass(state: State, move: Move[State], services: Services) -> Outcome:
    """It comes too often to be asked about, unless the words were in doubt."""
    if state.phase == "answer" and move.sure:
        return [e.Conceded(), rules.award(state, stands=False)]
    return moves.concede(state, move, services)


def _timer(state: State) -> Timer | None:
    """The time to think is the clock. A player who was misheard has begun their word."""
    if state.phase != "answer" or require(state.challenge).misses or state.usual_time == UNTIMED:
        return None
    return Timer(
        "answer", state.usual_time, "on_blank", shown=0, awaits=state.table.members(e.PLAYER)
    )


def _narrate(event: Event, before: State, after: State) -> Iterator[Line]:
    match event:
        case e.Posed(number=1):
            yield line("nonchalant.daily.begin", count=after.cards.rounds)
            if after.usual_time != UNTIMED:
                yield line("nonchalant.daily.time", seconds=int(after.usual_time))
        case e.Conceded(out_of_time):
            yield line(f"nonchalant.daily.{'out_of_time' if out_of_time else 'passed'}")
        case e.RoundWon(result) if result.word:
            yield line("nonchalant.stands", "right", word=result.word)
            yield _so_far(after)
        case e.RoundWon(disputable=disputable):
            yield from [line("table.teach_overrule")] if disputable else []
        case _:
            yield from narration.narrate(event, before, after)


def _so_far(state: State) -> Line:
    return line("nonchalant.daily.so_far", points=state.scores[e.PLAYER])


def _prompt(state: State) -> list[Line]:
    if state.phase != "answer" or require(state.challenge).misses:
        return prompts.prompt(state)
    round_ = require(state.round)
    facts = {"points": round_.number, "category": round_.category.label, "letters": round_.out}
    return [line("nonchalant.daily.posed", "turn", **facts)]


def _result(state: State) -> Line:
    most = sum(range(state.cards.rounds + 1))
    return line("nonchalant.daily.result", points=state.scores[e.PLAYER], most=most)


def _missed(event: Event, before: State) -> Line | None:
    if not isinstance(event, e.RoundWon) or event.result.winner == e.PLAYER:
        return None
    round_ = require(before.round)
    word = round_.recalled[e.SETTER][0]
    return line("nonchalant.daily.missed", category=round_.category.label, word=word)
