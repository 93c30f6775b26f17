"""Noggin's other moves and questions: passing, real cards, the letters, the pot and the rules."""

from dataclasses import replace

from host.english.text import letters_of
from host.games import turns, voting
from host.games.events import require
from host.games.game import Move, Outcome, Puzzle, Services
from host.games.noggin import calls, clock, dealing, prompts, rules
from host.games.noggin.dealing import ACTIONS
from host.games.noggin.events import Lapsed, PassCalled, PassStopped
from host.games.noggin.judging import ANSWER_WORDS
from host.games.noggin.state import State
from host.games.table import REAL_CARDS
from host.phrasing.lines import line
from host.understanding.meaning import Intent


def pass_(state: State, move: Move[State], services: Services) -> Outcome:
    race = state.race
    if race is None or state.phase != "race" or move.then.prompts != state.prompts:
        return [line("noggin.nothing_to_pass")]
    if race.call:
        return [Lapsed()]
    if race.turn is not None:
        if state.table.is_bot(race.turn):
            return [line("table.not_your_turn", name=state.table.name(race.turn))]
        return rules.end_go(state, race.turn, services)
    return dealing.pass_on(state, services) if len(state.table.humans) == 1 else [PassCalled()]


def give_up(state: State, move: Move[State], services: Services) -> Outcome:
    """A pass in the practice or the daily puzzle."""
    if state.phase != "race" or state.call or move.then.prompts != state.prompts:
        return pass_(state, move, services)
    return dealing.give_up(state, services)


def wait(state: State, move: Move[State], services: Services) -> Outcome:
    if state.table.ballot:
        return voting.wait(state.table)
    if state.race and (state.race.passing or state.race.offered):
        return [PassStopped()]
    return [turns.reply_to_wait(clock.timer(state)) if state.race else line("noggin.say_pause")]


def skip_player(state: State, move: Move[State], services: Services) -> Outcome:
    if state.steal or state.call:
        return [Lapsed()]
    return rules.end_go(state, require(state.awaited), services)


def resume(state: State, move: Move[State], services: Services) -> Outcome:
    """After a pause. A call that was already made is still judged on its own letters."""
    open_race = state.phase == "race" and not any(call.words for call in require(state.race).calls)
    return dealing.begin_again(state, services.random) if open_race else []


def deal_on(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase != "deal" or REAL_CARDS.of(state.table.rules):
        return [line("table.not_now"), *prompts.prompt(state)]
    return clock.expire(state, "deal", services)


def call_card(state: State, move: Move[State], services: Services) -> Outcome:
    if not REAL_CARDS.of(state.table.rules):
        return [line("noggin.host_deals")]
    if state.phase != "deal":
        return [line("noggin.card_showing")]
    pair = letters_of(move.intent.slots.get("letters", ""))
    if move.value not in ACTIONS or len(pair) != 2:
        return prompts.prompt(state)
    began = dealing.begin_race(state, "dealt", move.value, pair, pile=len(pair))
    if not (words := move.intent.slots.get("answer")):
        return [began]
    racing = began.apply(state)
    answer = replace(move, intent=Intent("answer", words), then=racing)
    return [began, *calls.answer(racing, answer, services)]


def letters(state: State, move: Move[State], services: Services) -> Outcome:
    return [prompts.showing(state)]


def pot(state: State, move: Move[State], services: Services) -> Outcome:
    return [line("noggin.pot" if state.pot else "noggin.no_pot", pot=state.pot)]


def explain(state: State, move: Move[State], services: Services) -> Outcome:
    """The action that was named or is showing. With neither, the session reads the whole rules."""
    action = move.value if move.value in ACTIONS else state.race.action if state.race else None
    return (
        [line("noggin.explained", action=prompts.title(action), how=prompts.how(state, action))]
        if action
        else []
    )


def hint(state: State, move: Move[State], services: Services) -> Outcome:
    if state.last_passed is None:
        return [line("noggin.no_hint_yet")]
    known = dealing.unused_answers(state, *state.last_passed, services)
    return [line("noggin.hint", words=known[0]) if known else line("noggin.no_hint")]


def puzzle(state: State, services: Services) -> Puzzle | None:
    if state.race is None or state.phase != "race":
        return None
    action = state.race.action
    known = dealing.unused_answers(state, action, state.prompt_letters, services)
    if action == "initials":
        return Puzzle(state.prompts, known, shape="name")
    return Puzzle(state.prompts, known, shape="pair" if ANSWER_WORDS[action] == 2 else "word")
