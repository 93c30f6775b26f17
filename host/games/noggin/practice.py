"""The round that teaches Noggin: the host answers a Bookend, and then each person has their own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from host.games.events import Event, GameEnded, require
from host.games.game import Game, Services
from host.games.noggin import dealing, moves, narration, prompts, rules
from host.games.noggin import events as e
from host.games.noggin.state import NAMING, TAKE_TURNS, Deck, State
from host.games.table import REAL_CARDS
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import phrases

_ACTION = "bookend"


def of(game: Game[State]) -> Game[State]:
    kept = {name: move for name, move in game.moves.items() if name != "resume"}
    return replace(
        game,
        pinned_rules={TAKE_TURNS.key: True, REAL_CARDS.key: False, NAMING.key: NAMING.default},
        shuffle=lambda table, seen: Deck((), len(table.seats)),
        moves={**kept, "pass": moves.give_up, "skip_player": moves.give_up},
        follow=_follow,
        timer=lambda state: None,
        narrate=_narrate,
        prompt=_prompt,
        recap=lambda state: [],
        finale=lambda state: [line(f"noggin.practice.{'alone' if state.solo else 'race'}")],
    )


def _follow(state: State, services: Services) -> Sequence[Event]:
    if state.race or state.winners:
        return rules.at_no_cost(rules.play_on(state, services))
    if not state.undealt:
        return [GameEnded(state.leaders)]
    pair = phrases("noggin")["practice"]["pairs"][state.shown]
    return [dealing.begin_race(state, "dealt", _ACTION, pair, pile=len(pair))]


def _narrate(event: Event, before: State, after: State) -> Iterator[Line]:
    match event:
        case e.RaceBegan(shown=1):
            yield line("noggin.practice.example")
        case e.CardWon(words=words):
            yield line("noggin.practice.won", "right", words=words)
        case e.Refused():
            yield line("noggin.practice.again")
        case e.RaceBegan() | e.CardLost():
            return
        case _:
            yield from narration.narrate(event, before, after)


def _prompt(state: State) -> list[Line]:
    if state.phase != "race":
        return prompts.prompt(state)
    name, (first, second) = state.table.name(require(state.awaited)), list(state.prompt_letters)
    return [line("noggin.practice.go", "go", name=name, first=first, second=second)]
