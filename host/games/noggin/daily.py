"""Noggin's daily puzzle: two of each action against the clock. A card has one pair of letters."""

from collections.abc import Iterator
from dataclasses import replace

from host.games.events import Event, require
from host.games.game import Game, Outcome, Services
from host.games.noggin import clock, dealing, moves, narration, prompts, rules
from host.games.noggin.events import Dealt, Passed
from host.games.noggin.state import NAMING, PILES, TAKE_TURNS, State
from host.games.table import REAL_CARDS, SHORT
from host.phrasing.lines import Line, line

_COPIES = 2


def of(game: Game[State]) -> Game[State]:
    # After a pause the game has new letters, which would not be everyone's.
    kept = {name: move for name, move in game.moves.items() if name != "resume"}
    switches = {rule.key: False for rule in (SHORT, REAL_CARDS, TAKE_TURNS)}
    return replace(
        game,
        pinned_rules={**switches, NAMING.key: NAMING.default},
        shuffle=lambda table, seen: dealing.deck(table, _COPIES),
        moves={**kept, "pass": moves.give_up, "skip_player": moves.give_up},
        follow=lambda state, services: rules.at_no_cost(rules.play_on(state, services)),
        expire=_expire,
        narrate=_narrate,
        missed=_missed,
    )


def _expire(state: State, name: str, services: Services) -> Outcome:
    if name == "solo":
        return dealing.give_up(state, services, out_of_time=True)
    return clock.expire(state, name, services)


def _narrate(event: Event, before: State, after: State) -> Iterator[Line]:
    """The answer to a card that was missed is kept for the end."""
    if isinstance(event, Dealt) and len(event.letters) == PILES:
        yield line("noggin.daily.begin", count=after.deck.actions)
    untold = Passed(None, event.out_of_time) if isinstance(event, Passed) else event
    yield from narration.narrate(untold, before, after)


def _missed(event: Event, before: State) -> Line | None:
    if not isinstance(event, Passed) or event.hint is None:
        return None
    action, letters = prompts.title(require(before.race).action), before.prompt_letters
    return line("noggin.daily.missed", action=action, letters=letters, words=event.hint)
