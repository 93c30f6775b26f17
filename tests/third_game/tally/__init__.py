"""Tally: players take turns to name a member of a category. Three that stand win.

It exists to prove that a game is one package and its words. It does not ship.
"""

from dataclasses import dataclass, replace

from host.games.events import Event, GameEnded, require
from host.games.game import CommandLine, Flag, Game, Judging, Phase
from host.games.table import Table
from host.packs.pack import Category
from host.phrasing.lines import line
from host.settings.options import Number
from host.understanding.meaning import Context

TARGET = Number("target", 3, 1, 9, whole=True, fixed=True)


@dataclass(frozen=True)
class State:
    table: Table
    category: str
    awaited: int = 0
    words: tuple[tuple[int, str], ...] = ()
    winners: tuple[int, ...] = ()
    contestable: None = None

    @property
    def phase(self):
        return "over" if self.winners else "offer"

    @property
    def scores(self):
        scorers = [seat for seat, _ in self.words]
        return tuple(map(scorers.count, range(len(self.table.seats))))

    @property
    def leaders(self):
        return tuple(seat for seat, score in enumerate(self.scores) if score == max(self.scores))


class Offered(Event, frozen=True):
    word: str
    stands: bool

    def apply(self, state):
        words = (*state.words, (state.awaited, self.word)) if self.stands else state.words
        return replace(state, words=words, awaited=state.table.after(state.awaited))


def offer(state, move, services):
    verdict = services.referee.member(move.value, Category(state.category))
    return [Offered(verdict.answer, verdict.verdict == "yes")]


def follow(state, services):
    won = max(state.scores) >= TARGET.of(state.table.rules) and not state.winners
    return [GameEnded(state.leaders)] if won else []


def narrate(event, before, after):
    if isinstance(event, Offered):
        yield line("tally.stands" if event.stands else "tally.falls", word=event.word)


def describe(event, before):
    return line("tally.past", word=event.word) if isinstance(event, Offered) else None


def prompt(state):
    return [line("tally.turn", "turn", name=state.table.name(state.awaited), kind=state.category)]


GAME = Game(
    name="tally",
    min_seats=2,
    phases={"offer": Phase(turn_moves=("offer",))},
    house_rules=(TARGET,),
    events=(Offered,),
    cards_type=str,
    shuffle=lambda table, seen: "a fruit",
    begin=State,
    check=lambda state: require(state.table.is_sound(state.awaited)),
    moves={"offer": offer},
    follow=follow,
    timer=lambda state: None,
    expire=lambda state, name, services: [],
    context=lambda state: Context("tally", state.phase, state.table.names, topic=state.category),
    snapshot=lambda state: {"named": [word for _, word in state.words]},
    narrate=narrate,
    describe=describe,
    prompt=prompt,
    recap=lambda state: [],
    judging=Judging(
        judge=lambda referee, field: referee.member(field("answer"), Category("a fruit")),
        example={"answer": "plum"},
    ),
    command_line=CommandLine(flags=(Flag(TARGET, "how many words win", "N"),)),
)
