"""Nonchalant's events in words. The host announces what changed, not the whole position."""

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch

from host.games.events import Event, GameEnded, require
from host.games.narration import spoken_by, standings
from host.games.nonchalant import events as e
from host.games.nonchalant import rules
from host.games.nonchalant.clock import thinking_time
from host.games.nonchalant.prompts import letters_gone, letters_in_short
from host.games.nonchalant.state import State, card_of
from host.games.table import UNTIMED
from host.phrasing.lines import Line, line

_COVERS_BETWEEN_RECAPS = 4
"""A recap comes once a lap; a small table's laps are so short that it waits for this many."""


@singledispatch
def narrate(event: Event, before: State, after: State) -> Iterator[Line]:
    yield from ()


@narrate.register
def _(event: e.Picked, before: State, after: State) -> Iterator[Line]:
    if event.seat is not None and before.table.is_bot(event.seat):
        yield spoken_by(before, event.seat, line("nonchalant.bot_picks", card=event.card))


@narrate.register
def _(event: e.RoundBegan, before: State, after: State) -> Iterator[Line]:
    yield line("nonchalant.teach_game")
    last = event.number == after.cards.rounds
    key = "round_again" if not before.between_rounds else "last_round" if last else "round"
    yield line(f"nonchalant.{key}", number=event.number, category=event.category.label)
    if event.category.surnames:
        yield line("nonchalant.surnames")
    if event.out:
        yield line("nonchalant.out", letters=event.out)
    if after.table.humans:
        seconds = thinking_time(after)
        yield line(
            f"nonchalant.{'untimed' if seconds == UNTIMED else 'time'}", seconds=int(seconds)
        )
        yield line("nonchalant.teach_think")


@narrate.register
def _(event: e.OutChanged, before: State, after: State) -> Iterator[Line]:
    if event.out:
        yield line("nonchalant.out", letters=event.out)
    else:
        yield letters_gone(require(after.round))


@narrate.register
def _(event: e.RoundVoided, before: State, after: State) -> Iterator[Line]:
    yield line("nonchalant.voided")


@narrate.register
def _(event: e.Readied, before: State, after: State) -> Iterator[Line]:
    yield line("nonchalant.readied", "heard")


@narrate.register
def _(event: e.TimeAdded, before: State, after: State) -> Iterator[Line]:
    yield line("nonchalant.time_added", "heard", seconds=event.seconds)


@narrate.register
def _(event: e.Covered, before: State, after: State) -> Iterator[Line]:
    table, round_ = after.table, require(after.round)
    if table.is_bot(event.seat):
        yield spoken_by(after, event.seat, line("nonchalant.bot_covers", letter=event.letter))
    else:
        yield line("nonchalant.covered", "heard", letter=event.letter)
    card = card_of(event.letter)
    holder = require(before.round).holders.get(card)
    facts = {"name": table.name(event.seat), "points": after.holding(event.seat)}
    if holder is None or holder == event.seat:
        yield line("nonchalant.holds", **facts)
    else:
        key = "nonchalant.takes_card" if event.takes_card else "nonchalant.keeps_card"
        yield line(key, other=table.name(holder), **facts)
    yield line("nonchalant.teach_cards", card=card)
    lap = len(table.present)
    if table.humans and len(round_.covers) % (lap * -(-_COVERS_BETWEEN_RECAPS // lap)) == 0:
        yield line("nonchalant.lap", letters=letters_in_short(round_))


@narrate.register
def _(event: e.Skipped, before: State, after: State) -> Iterator[Line]:
    if event.seat in before.table.present:
        yield line("table.skipped", name=before.table.name(event.seat))


@narrate.register
def _(event: e.Challenged, before: State, after: State) -> Iterator[Line]:
    defender = before.table.name(event.defender)
    if before.table.is_bot(event.challenger):
        yield spoken_by(after, event.challenger, line("nonchalant.bot_challenges", name=defender))
    else:
        yield line("nonchalant.challenged", "heard")


@narrate.register
def _(event: e.Answered, before: State, after: State) -> Iterator[Line]:
    defender = require(before.challenge).defender
    if before.table.is_bot(defender):
        yield spoken_by(after, defender, line("nonchalant.bot_word", word=event.word))
    elif require(before.challenge).heard is None:
        yield line("nonchalant.typed_word", word=event.word)


@narrate.register
def _(event: e.Conceded, before: State, after: State) -> Iterator[Line]:
    defender = require(before.challenge).defender
    if before.table.is_bot(defender):
        yield spoken_by(after, defender, line("nonchalant.bot_concedes"))
    else:
        key = "nonchalant.out_of_time" if event.out_of_time else "nonchalant.conceded"
        yield line(key, name=before.table.name(defender))


@narrate.register
def _(event: e.Ruled, before: State, after: State) -> Iterator[Line]:
    verdict = event.verdict
    if verdict.verdict == "yes":
        yield line("nonchalant.ruled_yes", reason=verdict.reason)
    else:
        yield replace(verdict.reason, cue="wrong" if verdict.verdict == "no" else None)


@narrate.register
def _(event: e.RoundWon, before: State, after: State) -> Iterator[Line]:
    result, name = event.result, after.table.name
    if result.word:
        yield line("nonchalant.stands", "right", word=result.word)
    empty_handed = not require(before.round).cards_of(result.winner)
    key = "nonchalant.round_number_to" if empty_handed else "nonchalant.points_to"
    yield line(key, name=name(result.winner), points=result.points)
    if result.forfeit:
        yield line("nonchalant.forfeit", name=name(result.loser), points=result.forfeit)
    if event.disputable and result.word and rules.is_contestable_guess(before):
        yield line("nonchalant.teach_contest", name=name(result.loser))
    elif event.disputable and not result.word:
        yield line("table.teach_dispute" if len(after.table.humans) > 1 else "table.teach_overrule")
    if result.round % 3 == 0 and result.round < after.cards.rounds:
        yield standings(after)


def describe(event: Event, before: State) -> Line | None:
    name = before.table.name
    match event:
        case e.Covered(seat, letter):
            return line("nonchalant.past_cover", name=name(seat), letter=letter)
        case e.Challenged(challenger, defender):
            sides = {"challenger": name(challenger), "defender": name(defender)}
            return line("nonchalant.past_challenge", **sides)
        case e.Answered(word) | e.WordHeard(word):
            defender = require(before.challenge).defender
            return line("nonchalant.past_word", name=name(defender), word=word)
        case e.Conceded():
            return line("nonchalant.conceded", name=name(require(before.challenge).defender))
        case e.RoundWon(result):
            return line("nonchalant.points_to", name=name(result.winner), points=result.points)
        case e.Picked(_, card) if before.round or before.phase == "call":
            return line("nonchalant.past_pick", card=card)
        case e.RoundBegan(number, _, category):
            return line("nonchalant.category", number=number, category=category.label)
        case e.Skipped(seat):
            return line("table.skipped", name=name(seat))
    return None


def highlight(state: State) -> Line | None:
    if not state.results:
        return None
    best = max(state.results, key=lambda result: (result.points, bool(result.word)))
    return line(
        "nonchalant.best_word" if best.word else "nonchalant.best_challenge",
        name=state.table.name(best.winner),
        points=best.points,
        word=best.word,
    )


def ground(event: Event, before: State) -> Line | None:
    match event:
        case e.Ruled(verdict):
            return verdict.reason
        case e.Conceded():
            return describe(event, before)
        case e.RoundVoided():
            return line("nonchalant.voided")
        case GameEnded(winners) if before.scores.count(max(before.scores)) > 1:
            return line("nonchalant.tie_shared" if winners[1:] else "nonchalant.tie_break")
    return None


def is_verdict(event: Event) -> bool:
    return isinstance(event, e.Answered | e.Conceded | e.Ruled | e.RoundWon | e.RoundVoided)
