"""What can happen in Noggin, and how each event changes the state."""

from dataclasses import replace
from typing import Any, Literal

from host.games import remarks
from host.games.events import AboutWords, Event, require
from host.games.noggin.state import Call, Credit, Race, State, Steal
from host.referee.verdict import Verdict


def _in_race(state: State, **changes: Any) -> State:
    return replace(state, race=replace(require(state.race), **changes))


def _with_call(state: State, *new: Call) -> State:
    """The call being dealt with, replaced or taken away."""
    calls = require(state.race).calls
    place = calls.index(require(state.call))
    return _in_race(state, calls=(*calls[:place], *new, *calls[place + 1 :]))


def _card_gone(state: State, **changes: Any) -> State:
    table = replace(state.table, ballot=None)
    return replace(state, table=table, race=None, passes=0, penalised=frozenset(), **changes)


def _gaining(state: State, seat: int, cards: int) -> State:
    return replace(state, won={**state.won, seat: state.won.get(seat, 0) + cards})


def _credit(state: State, cards: int) -> Credit:
    call = require(state.call)
    return Credit(require(call.seat), require(call.words), cards, bool(state.contenders))


def _corrected(before: State, after: State) -> State:
    """A tie-break or a win that came of the old scores is void if the lead has changed."""
    same_lead = replace(before, decided=()).leaders == replace(after, decided=()).leaders
    is_played_out = before.contenders or not (before.undealt or before.race)
    if same_lead or not is_played_out:
        return after
    last_win = None if after.last_win and after.last_win.decides else after.last_win
    return _card_gone(after, contenders=(), decided=(), winners=(), last_win=last_win)


def _reseated(state: State, seat: int) -> State:
    return _with_call(state, replace(require(state.call), seat=seat, claimed=True, by_voice=False))


class Dealt(Event, frozen=True):
    """The next letter, or the three that start the piles."""

    letters: str
    piles: str
    dealt: int

    def apply(self, state: State) -> State:
        require(state.race is None)
        table = state.table.admitting()
        layout = state.layout + (self.piles != state.piles)
        state = replace(state, table=table, steal_floor=None)
        return replace(state, piles=self.piles, dealt=self.dealt, layout=layout)


class DeckEased(Event, frozen=True):
    """A child is playing, so the cards that are still to come are easier ones."""

    cards: tuple[str, ...]

    def apply(self, state: State) -> State:
        require(len(self.cards) == len(state.deck.cards))
        eased = replace(state.deck, cards=self.cards, eased=True)
        return replace(state, deck=eased, usual_deck=state.deck)


class DeckRestored(Event, frozen=True):
    """No child is playing any more."""

    def apply(self, state: State) -> State:
        return replace(state, deck=require(state.usual_deck), usual_deck=None)


class RaceBegan(Event, frozen=True):
    """A new action card, or the same one against new letters."""

    why: Literal["dealt", "passed", "interrupted", "extra"]
    action: str
    piles: str
    pile: int
    shown: int
    dealt: int
    turn: int | None
    held_back: frozenset[int]
    reveals = True

    def apply(self, state: State) -> State:
        # Only a damaged save loses cards; they go to the pot, so that the count still holds.
        out = self.shown + state.given - (0 if state.contenders else 1)
        lost = out - sum(state.scores) - state.pot - state.discarded
        race = Race(self.action, self.pile, self.turn, held_back=self.held_back)
        return replace(
            state,
            table=replace(state.table.admitting(), ballot=None),
            race=replace(race, head_starts=state.head_starts),
            piles=self.piles,
            layout=state.layout + (self.piles != state.piles),
            shown=self.shown,
            dealt=self.dealt,
            pot=state.pot + lost,
            prompts=state.prompts + 1,
            deficits=remarks.deficits(state, state.deficits),
            steal=None,
            steal_floor=None,
            contestable=None,
        )


class OrderChanged(Event, frozen=True):
    """A house rule has changed who goes first on the card that is showing."""

    turn: int | None
    held_back: frozenset[int]

    def apply(self, state: State) -> State:
        race = require(state.race)
        tried = race.tried if self.turn == race.turn else frozenset()
        order = {"turn": self.turn, "held_back": self.held_back, "tried": tried}
        return _in_race(state, head_starts=state.head_starts, **order)


class Called(Event, frozen=True):
    call: Call

    @property
    def reveals(self) -> bool:
        return self.call.words is not None

    def overheard(self, before: State) -> str | None:
        return self.call.overheard

    def owned(self, before: State) -> str | None:
        """A player who has buzzed was asked for an answer."""
        return self.call.overheard if before.has_buzzed(self.call.seat) else None

    def apply(self, state: State) -> State:
        calls = list(require(state.race).calls)
        # Words from a player who has buzzed take the place that the buzz held for them.
        buzz = Call(self.call.seat, None)
        place = calls.index(buzz) if buzz in calls else len(calls)
        calls[place : place + 1] = [self.call]
        if self.call.seat not in state.table.bots:
            state = replace(state, contestable=None)
        return _in_race(state, calls=tuple(calls), passing=False)


class Misheard(AboutWords, frozen=True):
    """The caller keeps their place, as if they had only buzzed."""

    def apply(self, state: State) -> State:
        return _with_call(state, Call(require(state.call).seat, None))


class Claimed(Event, frozen=True):
    seat: int

    def owned(self, before: State) -> str | None:
        return before.overheard

    def apply(self, state: State) -> State:
        if state.steal:
            return replace(state, steal=replace(state.steal, seat=self.seat))
        return _reseated(state, self.seat)


class Reclaimed(Event, frozen=True):
    """The host gave a call to the wrong player. It goes to this one, with all that it won."""

    seat: int
    of_the_card: bool = False
    """It is the call that won the last card, whatever has been refused since."""

    def owned(self, before: State) -> str:
        return require(before.credit(self.of_the_card)).words

    def apply(self, state: State) -> State:
        credit = require(state.credit(self.of_the_card))
        if state.table.ballot:
            # The wrong people were asked, so the vote is called afresh.
            return replace(_reseated(state, self.seat), table=replace(state.table, ballot=None))
        after = self._card(state, credit) if credit is state.last_win else self._miss(state, credit)
        disputed = state.contestable
        if disputed and require(disputed.call).words == credit.words:
            return replace(after, contestable=_reseated(disputed, self.seat))
        return replace(after, contestable=None)

    def _card(self, state: State, win: Credit) -> State:
        """Of the cards that it won, any that have been stolen or forfeited since stay so."""
        cards = min(win.cards, state.scores[state.table.side(win.seat)])
        after = replace(
            _gaining(_gaining(state, win.seat, -cards), self.seat, cards),
            answers=(*state.answers[:-1], (self.seat, state.answers[-1][1])),
            last_win=replace(win, seat=self.seat),
            last_miss=None,
        )
        return replace(after, decided=(self.seat,)) if win.decides else _corrected(state, after)

    def _miss(self, state: State, miss: Credit) -> State:
        """A penalty is paid back, and not passed on: it needs a speaker who is certain."""
        cards = min(-miss.cards, state.pot)
        penalised = state.penalised - {miss.seat} if cards else state.penalised
        after = replace(_gaining(state, miss.seat, cards), pot=state.pot - cards)
        return _corrected(state, replace(after, penalised=penalised, last_miss=None))


class Rescored(Event, frozen=True):
    """The table has moved some cards."""

    to: int | None
    """None for the pot."""
    givers: tuple[tuple[int, int], ...]
    """Each seat, and how many it gives."""
    from_pot: int = 0
    from_deck: int = 0
    forfeits_record = True

    @property
    def cards(self) -> int:
        return sum(cards for _, cards in self.givers) + self.from_pot + self.from_deck

    def apply(self, state: State) -> State:
        pot = state.pot - self.from_pot + (self.cards if self.to is None else 0)
        after = replace(state, pot=pot, given=state.given + self.from_deck, contestable=None)
        for seat, cards in self.givers:
            after = _gaining(after, seat, -cards)
        return _corrected(state, after if self.to is None else _gaining(after, self.to, self.cards))


class Lapsed(AboutWords, frozen=True):
    """Nobody claimed the call, or the player who buzzed gave no answer."""

    held_back: frozenset[int] = frozenset()

    def apply(self, state: State) -> State:
        if state.steal:
            return replace(state, steal=None)
        state = _with_call(state)
        return _in_race(state, held_back=require(state.race).held_back | self.held_back)


class Released(Event, frozen=True):
    def apply(self, state: State) -> State:
        return _in_race(state, held_back=frozenset())


class Ruled(AboutWords, frozen=True):
    verdict: Verdict

    def apply(self, state: State) -> State:
        return _with_call(state, replace(require(state.call), verdict=self.verdict))


class Refused(AboutWords, frozen=True):
    costs: bool
    disputable: bool

    def apply(self, state: State) -> State:
        call = require(state.call)
        seat = require(call.seat)
        after = replace(_with_call(state), contestable=state if self.disputable else None)
        matters = (self.costs or call.by_voice) and seat not in state.table.bots
        after = replace(after, last_miss=_credit(state, -self.costs) if matters else None)
        if not self.costs:
            return after
        return replace(
            _gaining(after, seat, -1), pot=state.pot + 1, penalised=state.penalised | {seat}
        )


class CardWon(Event, frozen=True):
    seat: int
    words: str
    disputable: bool

    def owned(self, before: State) -> str | None:
        return require(before.call).overheard

    def apply(self, state: State) -> State:
        require(state.race)
        after = _card_gone(
            state,
            answers=(*state.answers, (self.seat, self.words)),
            contestable=state if self.disputable else None,
            last_win=_credit(state, 0 if state.contenders else 1 + state.pot),
            last_miss=None,
        )
        if state.contenders:
            return replace(after, decided=(self.seat,))
        return replace(_gaining(after, self.seat, 1 + state.pot), pot=0)


class Tried(Event, frozen=True):
    """A player has had their go. When the table takes turns, `next` has the next one."""

    seat: int
    waited: float = 0.0
    next: int | None = None

    def apply(self, state: State) -> State:
        race = require(state.race)
        waited = max(race.waited, self.waited)
        return _in_race(state, tried=race.tried | {self.seat}, waited=waited, turn=self.next)


class PassOffered(Event, frozen=True):
    def apply(self, state: State) -> State:
        return _in_race(state, offered=True)


class PassCalled(Event, frozen=True):
    def apply(self, state: State) -> State:
        return _in_race(state, passing=True)


class PassStopped(Event, frozen=True):
    def apply(self, state: State) -> State:
        return _in_race(state, passing=False, offered=False)


class Passed(Event, frozen=True):
    hint: str | None
    """An answer that the host knew. It counts as heard, not as used."""
    out_of_time: bool = False

    def apply(self, state: State) -> State:
        passed = (require(state.race).action, state.prompt_letters)
        return replace(state, passes=state.passes + 1, last_passed=passed)


class CardLifted(Event, frozen=True):
    """With real cards: the table moves the card, and will call it again with its new letters."""

    def apply(self, state: State) -> State:
        require(state.race)
        return replace(state, race=None, shown=state.shown - (0 if state.contenders else 1))


class CardLost(Event, frozen=True):
    to_pot: bool = True

    def apply(self, state: State) -> State:
        require(state.race)
        if state.contenders:
            return _card_gone(state, decided=state.contenders)
        after = _card_gone(state, unanswered=(*state.unanswered, len(state.answers)))
        if self.to_pot:
            return replace(after, pot=state.pot + 1)
        return replace(after, discarded=state.discarded + 1)


class StealBuzzed(Event, frozen=True):
    seat: int

    def apply(self, state: State) -> State:
        require(state.race is None)
        return replace(state, steal_floor=self.seat)


class StealCalled(Event, frozen=True):
    steal: Steal

    def overheard(self, before: State) -> str | None:
        return self.steal.overheard

    def apply(self, state: State) -> State:
        return replace(state, steal=self.steal, steal_floor=None)


class Stolen(Event, frozen=True):
    victim: int

    def apply(self, state: State) -> State:
        steal = require(state.steal)
        after = _gaining(_gaining(state, require(steal.seat), 1), self.victim, -1)
        return replace(after, steal=None, stolen=state.stolen | {steal.layout}, contestable=None)


class SuddenDeath(Event, frozen=True):
    contenders: tuple[int, ...]

    def apply(self, state: State) -> State:
        require(state.race is None)
        return replace(state, contenders=self.contenders)


EVENTS = (
    *(Dealt, RaceBegan, Called, Claimed, Lapsed, Released, Ruled, Refused, CardWon, Tried),
    *(PassOffered, PassCalled, PassStopped, Passed, CardLifted, CardLost),
    *(DeckEased, StealBuzzed, StealCalled, Stolen, SuddenDeath, Reclaimed),
    *(DeckRestored, OrderChanged, Misheard, Rescored),
)
