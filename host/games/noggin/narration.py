"""Noggin's events in words."""

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch

from host.games.events import Event, require
from host.games.narration import spoken_by
from host.games.noggin import events as e
from host.games.noggin.prompts import how, showing, title
from host.games.noggin.state import HEAD_START, PILES, State
from host.phrasing.lines import Line, Secret, line

_CARDS_BETWEEN_SCORES = 7


@singledispatch
def narrate(event: Event, before: State, after: State) -> Iterator[Line]:
    yield from ()


def _table_again(state: State) -> Iterator[Line]:
    """The action card has gone, so the letter beneath it shows again."""
    if state.undealt and state.shown % _CARDS_BETWEEN_SCORES == 0:
        yield line("noggin.to_come", count=state.undealt)
    if state.undealt and len(state.piles) == PILES:
        yield showing(state)


@narrate.register
def _(event: e.Dealt, before: State, after: State) -> Iterator[Line]:
    if len(event.letters) == 1:
        yield line("noggin.dealt", letter=Secret(event.letters))
        return
    yield line("noggin.teach_solo" if after.solo else "noggin.teach_game")
    if len(after.table.humans) > 1:
        yield line("noggin.teach_names", name=after.table.names[after.table.humans[0]])
    yield showing(after)


@narrate.register
def _(event: e.RaceBegan, before: State, after: State) -> Iterator[Line]:
    if event.why == "interrupted":
        yield line("noggin.new_letters")
    name = None if event.turn is None else after.table.name(event.turn)
    yield line(
        "noggin.action_for" if name else "noggin.action", action=title(event.action), name=name
    )
    # A child needs telling afresh, whatever the grown-ups have been taught.
    lesson = f"teach_{'plain_' * after.table.has_child}{event.action}"
    yield line(f"noggin.{lesson}", how=how(after, event.action))
    first, second = list(after.prompt_letters)
    yield line("noggin.pair", "go", first=first, second=second)


@narrate.register
def _(event: e.Called, before: State, after: State) -> Iterator[Line]:
    seat, words = event.call.seat, event.call.words
    if seat is not None and before.table.is_bot(seat):
        # It calls its own name, as a person does, and so needs none in a caption.
        called = line("noggin.bot_calls", name=after.table.name(seat), words=words)
        yield replace(spoken_by(after, seat, called), speaker=None)
    elif seat is not None and (ahead := _head_starts(after, seat)):
        yield line("noggin.held_back", "heard", name=after.table.name(seat), names=ahead)
    elif after.call is not event.call:
        name = None if seat is None else after.table.name(seat)
        yield line("noggin.in_line" if name else "noggin.in_line_nameless", "heard", name=name)


def _head_starts(state: State, seat: int) -> list[str]:
    """Those for whom this player's call is being held back."""
    table, held_back = state.table, require(state.race).held_back
    if seat not in held_back or table.favours(HEAD_START, seat):
        return []
    return [table.name(one) for one in state.racers if table.favours(HEAD_START, one)]


@narrate.register
def _(event: e.DeckEased, before: State, after: State) -> Iterator[Line]:
    yield line("noggin.eased")


@narrate.register
def _(event: e.DeckRestored, before: State, after: State) -> Iterator[Line]:
    yield line("noggin.restored")


@narrate.register
def _(event: e.OrderChanged, before: State, after: State) -> Iterator[Line]:
    if event.turn is None and require(before.race).turn is not None:
        yield line("noggin.open_to_all")


@narrate.register
def _(event: e.StealBuzzed, before: State, after: State) -> Iterator[Line]:
    yield line("noggin.steal_floor", "turn", name=after.table.name(event.seat))


@narrate.register
def _(event: e.Reclaimed, before: State, after: State) -> Iterator[Line]:
    guess, name = require(before.open_guess), after.table.name
    yield line("noggin.reclaimed", "heard", words=guess.words, name=name(event.seat))
    if guess.cards:
        yield line(
            "noggin.reclaimed_cards",
            name=name(event.seat),
            cards=after.scores[event.seat],
            other=name(guess.seat),
            others=after.scores[guess.seat],
        )


@narrate.register
def _(event: e.Lapsed, before: State, after: State) -> Iterator[Line]:
    seat = before.awaited
    if seat is None:
        yield line("noggin.unclaimed")
    elif before.steal:
        yield line("noggin.no_steal_after_all")
    else:
        key = "noggin.others_first" if event.held_back else "noggin.still_open"
        yield line(key, name=before.table.name(seat))


@narrate.register
def _(event: e.Ruled, before: State, after: State) -> Iterator[Line]:
    call = require(before.call)
    if call.by_voice and event.verdict.verdict != "no":
        name = before.table.name(require(call.seat))
        yield line("noggin.called_by", "heard", words=event.verdict.answer, name=name)
    if event.verdict.verdict != "yes":
        yield replace(event.verdict.reason, cue="wrong" if event.verdict.verdict == "no" else None)


@narrate.register
def _(event: e.Refused, before: State, after: State) -> Iterator[Line]:
    call = require(before.call)
    seat = require(call.seat)
    if event.costs:
        yield line("noggin.penalty", name=after.table.name(seat), cards=after.scores[seat])
    elif require(call.verdict).verdict != "no" or not call.sure:
        yield line("noggin.no_cost")
    if event.disputable:
        yield line("table.teach_dispute" if len(after.table.humans) > 1 else "table.teach_overrule")


@narrate.register
def _(event: e.CardWon, before: State, after: State) -> Iterator[Line]:
    name = after.table.name
    key = "wins_extra" if before.contenders else "wins_pot" if before.pot else "wins_card"
    # A bot has just said its words, and so has the host when it asked whose they were.
    call = require(before.call)
    if not (before.table.is_bot(event.seat) or call.claimed or call.by_voice):
        yield line("noggin.echo", words=event.words)
    yield line(f"noggin.{key}", "right", name=name(event.seat), cards=after.scores[event.seat])
    if call.by_voice:
        yield line("noggin.teach_voice")
    behind = {one.seat for one in require(before.race).calls} - {None, event.seat}
    if late := [name(seat) for seat in after.table.humans if seat in behind]:
        yield line("noggin.just_behind", names=late)
    if not after.solo and any(after.scores) and not any(before.scores):
        yield line("noggin.teach_steal")
    yield from _table_again(after)


@narrate.register
def _(event: e.Tried, before: State, after: State) -> Iterator[Line]:
    if event.next is not None and before.table.is_bot(event.seat):
        yield spoken_by(after, event.seat, line("noggin.bot_passes"))


@narrate.register
def _(event: e.PassOffered, before: State, after: State) -> Iterator[Line]:
    yield line("noggin.offer_pass")


@narrate.register
def _(event: e.PassCalled, before: State, after: State) -> Iterator[Line]:
    yield line("noggin.passing", "heard")


@narrate.register
def _(event: e.PassStopped, before: State, after: State) -> Iterator[Line]:
    yield line("noggin.waiting", "heard")


@narrate.register
def _(event: e.Passed, before: State, after: State) -> Iterator[Line]:
    if event.out_of_time:
        yield line("noggin.out_of_time")
    if event.hint:
        yield line("noggin.passed_with_hint", words=event.hint)
    elif not event.out_of_time:
        yield line("noggin.passed")


@narrate.register
def _(event: e.CardLifted, before: State, after: State) -> Iterator[Line]:
    yield line("noggin.move_card")


@narrate.register
def _(event: e.CardLost, before: State, after: State) -> Iterator[Line]:
    if not before.contenders:
        yield line("noggin.to_pot")
        yield from _table_again(after)


@narrate.register
def _(event: e.StealCalled, before: State, after: State) -> Iterator[Line]:
    seat, word = event.steal.seat, event.steal.word
    if seat is not None and before.table.is_bot(seat):
        yield spoken_by(after, seat, line("noggin.bot_steals", word=word))
    elif seat is not None:
        yield line("noggin.steal_good", "right", word=word)


@narrate.register
def _(event: e.Stolen, before: State, after: State) -> Iterator[Line]:
    thief, name = require(require(before.steal).seat), after.table.name
    yield line(
        "noggin.stolen", name=name(thief), victim=name(event.victim), cards=after.scores[thief]
    )
    if len(after.piles) == PILES:
        yield showing(after)


@narrate.register
def _(event: e.SuddenDeath, before: State, after: State) -> Iterator[Line]:
    yield line("noggin.tied")
    yield line("noggin.sudden_death", names=[after.table.name(seat) for seat in event.contenders])


def describe(event: Event, before: State) -> Line | None:
    name = before.table.name
    match event:
        case e.Called(call) if call.seat is None:
            return line("noggin.past_nameless", words=call.words)
        case e.Called(call) if call.seat is not None:
            key = "noggin.past_call" if call.words else "noggin.past_buzz"
            return line(key, name=name(call.seat), words=call.words)
        case e.Claimed(seat) | e.Reclaimed(seat):
            return line("noggin.past_claim", name=name(seat))
        case e.CardWon(seat):
            return line("noggin.past_win", name=name(seat))
        case e.Refused(costs=True):
            return line("noggin.past_penalty", name=name(require(require(before.call).seat)))
        case e.PassCalled() | e.Passed():
            return line("noggin.past_pass")
        case e.StealCalled(steal):
            return line("noggin.past_steal_call", word=steal.word)
        case e.Stolen(victim):
            return line(
                "noggin.past_steal", name=name(require(before.awaited)), victim=name(victim)
            )
        case e.RaceBegan():
            return showing(event.apply(before))
    return None


def highlight(state: State) -> Line | None:
    if state.solo:
        return line("noggin.solo_result", count=len(state.answers), cards=state.shown)
    if not state.answers:
        return None
    seat, words = max(state.answers, key=lambda answer: len(answer[1]))
    return line("noggin.longest", name=state.table.name(seat), words=words)


def ground(event: Event, before: State) -> Line | None:
    match event:
        case e.Ruled(verdict):
            return verdict.reason
        case e.SuddenDeath():
            return line("noggin.tied")
    return None


def is_verdict(event: Event) -> bool:
    is_answer = isinstance(event, e.Called) and event.call.words is not None
    return is_answer or isinstance(event, e.Ruled | e.Refused | e.CardWon | e.Passed | e.Stolen)
