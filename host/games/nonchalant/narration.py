"""Nonchalant's events in words. The host announces what changed, not the whole position."""

from collections.abc import Iterator
from dataclasses import replace

from host.english.text import letters_of
from host.games import remarks
from host.games.events import Event, GameEnded, require
from host.games.narration import changed_scores, how_to_dispute, objection, spoken_by, standings
from host.games.nonchalant import bots, rules
from host.games.nonchalant import events as e
from host.games.nonchalant.clock import thinking_time
from host.games.nonchalant.prompts import letters_gone, letters_in_short
from host.games.nonchalant.state import State, card_of
from host.games.table import UNTIMED
from host.phrasing.lines import Line, line

_COVERS_BETWEEN_RECAPS = 4
"""A recap comes once a lap; a small table's laps are so short that it waits for this many."""
_A_LONG_WAY_BEHIND = 6
_A_LONG_WORD, _MANY_GONE = 7, 7


def narrate(event: Event, before: State, after: State) -> Iterator[Line]:
    for part in (_before_the_turns, _of_a_turn, _of_a_challenge):
        yield from part(event, before, after)
    if isinstance(event, e.Rescored):
        yield replace(_moved_points(event, before), cue="heard")
        yield changed_scores(before, after)


def _moved_points(event: e.Rescored, before: State) -> Line:
    name, other = (None if n is None else before.table.name(n) for n in (event.to, event.source))
    key = "moved" if name and other else "given" if name else "taken"
    return line(f"nonchalant.{key}", points=event.points, name=name, other=other)


def _before_the_turns(event: Event, before: State, after: State) -> Iterator[Line]:
    match event:
        case e.Picked(int(seat), card) if before.table.is_bot(seat):
            yield spoken_by(before, seat, line("nonchalant.picks", card=card))
        case e.RoundBegan(number, _, category, out):
            yield line("nonchalant.teach_game")
            last = number == after.cards.rounds
            key = "round_again" if not before.between_rounds else "last_round" if last else "round"
            yield line(f"nonchalant.{key}", number=number, category=category.label)
            if category.surnames:
                yield line("nonchalant.surnames")
            if out:
                yield line("nonchalant.out", letters=out)
            if after.table.humans:
                seconds = thinking_time(after)
                key = "nonchalant.untimed" if seconds == UNTIMED else "nonchalant.time"
                yield line(key, seconds=int(seconds))
                if seconds != UNTIMED:
                    yield line("nonchalant.teach_think")
        case e.OutChanged(out):
            yield line("nonchalant.out", letters=out) if out else letters_gone(require(after.round))
        case e.Readied():
            yield line("nonchalant.readied", "heard")
        case e.TimeAdded(added):
            yield line("nonchalant.time_added", "heard", seconds=added)


def _of_a_turn(event: Event, before: State, after: State) -> Iterator[Line]:
    table = before.table
    match event:
        case e.Covered():
            yield from _covered(event, before, after)
        case e.Skipped(seat) if seat in table.present:
            yield line("table.skipped", name=table.name(seat))
        case e.Challenged(challenger, defender) if table.is_bot(challenger):
            said = line("nonchalant.challenges", name=table.name(defender))
            yield spoken_by(after, challenger, said)
        case e.Challenged():
            yield line("nonchalant.challenged", "heard")


def _covered(event: e.Covered, before: State, after: State) -> Iterator[Line]:
    table, round_ = after.table, require(after.round)
    if table.is_bot(event.seat):
        yield spoken_by(after, event.seat, line("nonchalant.covers", letter=event.letter))
    else:
        yield line("nonchalant.covered", "heard", letter=event.letter)
    card = card_of(event.letter)
    holder = require(before.round).holders.get(card)
    facts = {"name": table.name(event.seat), "points": after.holding(event.seat)}
    yield line("nonchalant.teach_cards", card=card, worth=after.value(card))
    if holder is None or holder == event.seat:
        yield line("nonchalant.holds", **facts)
    else:
        key = "nonchalant.takes_card" if event.takes_card else "nonchalant.keeps_card"
        yield line(key, other=table.name(holder), **facts)
    lap = len(table.present)
    if table.humans and len(round_.covers) % (lap * -(-_COVERS_BETWEEN_RECAPS // lap)) == 0:
        yield line("nonchalant.lap", letters=letters_in_short(round_))


def _of_a_challenge(event: Event, before: State, after: State) -> Iterator[Line]:
    if before.challenge is None:
        return
    defender = before.challenge.defender
    match event:
        case e.Answered(word) if before.table.is_bot(defender):
            yield spoken_by(after, defender, line("nonchalant.word", word=word))
        case e.Answered(word) if before.challenge.heard is None:
            yield line("nonchalant.typed_word", word=word)
        case e.Conceded() if before.table.is_bot(defender):
            yield spoken_by(after, defender, line("nonchalant.concedes"))
        case e.Conceded(out_of_time):
            key = "nonchalant.out_of_time" if out_of_time else "nonchalant.conceded"
            yield line(key, name=before.table.name(defender))
        case e.Ruled(verdict) if verdict.verdict == "yes":
            yield line("nonchalant.ruled_yes", reason=verdict.reason)
        case e.Ruled(verdict):
            yield objection(verdict)
        case e.RoundVoided():
            yield line("nonchalant.voided")
        case e.RoundWon():
            yield from _round_won(event, before, after)


def _round_won(event: e.RoundWon, before: State, after: State) -> Iterator[Line]:
    result, name = event.result, after.table.name
    if result.word:
        yield line("nonchalant.stands", "right", word=result.word)
    empty_handed = not require(before.round).cards_of(result.winner)
    key = "nonchalant.round_number_to" if empty_handed else "nonchalant.points_to"
    yield line(key, name=name(result.winner), points=result.points)
    if result.forfeit:
        yield line("nonchalant.forfeit", name=name(result.loser), points=result.forfeit)
    if noticed := remark(event, before, after):
        yield noticed
    if event.disputable and result.word and rules.is_contestable_guess(before):
        yield line("nonchalant.teach_contest", name=name(result.loser))
    elif event.disputable and not result.word:
        yield how_to_dispute(after)
    if result.round % 3 == 0 and result.round < after.cards.rounds:
        yield line("nonchalant.totals", standings=standings(after))


def remark(event: Event, before: State, after: State) -> Line | None:
    if not isinstance(event, e.RoundWon):
        return None
    result, round_ = event.result, require(before.round)
    winners = [one.winner for one in after.results]
    deficit = before.deficits.get(result.winner, 0)
    if usual := remarks.on_a_win(after, winners, deficit, _A_LONG_WAY_BEHIND):
        return usual
    name, length = after.table.name(result.winner), len(letters_of(result.word or ""))
    if length >= _A_LONG_WORD and len(round_.gone) >= _MANY_GONE:
        facts = {"length": length, "gone": len(round_.gone), "left": len(round_.available)}
        return line("remarks.squeezed_in", name=name, word=result.word, **facts)
    letter = bots.bluffed_at(before, result.winner)
    return line("remarks.bluff", name=name, letter=letter) if letter else None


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
        case e.Rescored():
            return _moved_points(event, before)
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
