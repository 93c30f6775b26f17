"""Noggin's events in words."""

from collections.abc import Iterator
from dataclasses import replace

from host.games import remarks
from host.games.events import Event, require
from host.games.narration import changed_scores, how_to_dispute, objection, spoken_by
from host.games.noggin import events as e
from host.games.noggin.prompts import how, remaining, showing, title
from host.games.noggin.state import HEAD_START, PILES, Call, State, Steal
from host.phrasing.lines import Line, Secret, line

_CARDS_BETWEEN_SCORES = 7
_A_LONG_WAY_BEHIND = 3
_A_LONG_WORD = 10
_ALWAYS_THE_SAME: dict[type[Event], Line] = {
    e.DeckEased: line("noggin.eased"),
    e.DeckRestored: line("noggin.restored"),
    e.PassOffered: line("noggin.offer_pass"),
    e.PassCalled: line("noggin.passing", "heard"),
    e.PassStopped: line("noggin.waiting", "heard"),
    e.CardLifted: line("noggin.move_card"),
}


def narrate(event: Event, before: State, after: State) -> Iterator[Line]:
    if said := _ALWAYS_THE_SAME.get(type(event)):
        yield said
    for part in (_of_the_deal, _of_a_call, _of_a_ruling, _of_a_pass, _of_a_steal, _of_a_correction):
        yield from part(event, before, after)


def _of_the_deal(event: Event, before: State, after: State) -> Iterator[Line]:
    table = after.table
    match event:
        case e.Dealt(letters) if len(letters) == 1:
            yield line("noggin.dealt", letter=Secret(letters))
        case e.Dealt():
            yield line("noggin.teach_game")
            yield showing(after)
        case e.RaceBegan(why, action, turn=turn):
            if why == "interrupted":
                yield line("noggin.new_letters")
            if turn is None:
                yield line("noggin.teach_solo" if after.solo else "noggin.teach_race")
            if turn is None and len(table.humans) > 1:
                yield line("noggin.teach_names", name=table.names[table.humans[0]])
            name = None if turn is None else table.name(turn)
            key = "noggin.action_for" if name else "noggin.action"
            yield line(key, action=title(action), name=name)
            # A child needs telling afresh, whatever the grown-ups have been taught.
            lesson = f"teach_{'plain_' * table.has_child}{action}"
            yield line(f"noggin.{lesson}", how=how(after, action))
            first, second = list(after.prompt_letters)
            yield line("noggin.pair", "go", first=first, second=second)
        case e.OrderChanged(turn=None) if require(before.race).turn is not None:
            yield line("noggin.open_to_all")
        case e.SuddenDeath(contenders):
            yield line("noggin.tied")
            yield line("noggin.sudden_death", names=[table.name(seat) for seat in contenders])


def _of_a_call(event: Event, before: State, after: State) -> Iterator[Line]:
    name = after.table.name
    match event:
        case e.Called(Call(int(seat), words)) if before.table.is_bot(seat):
            # It calls its own name, as a person does, and so needs none in a caption.
            called = line("noggin.calls", name=name(seat), words=words)
            yield replace(spoken_by(after, seat, called), speaker=None)
        case e.Called(Call(int(seat))) if ahead := _head_starts(after, seat):
            yield line("noggin.held_back", "heard", name=name(seat), names=ahead)
        case e.Called(call) if after.call is not call:
            caller = None if call.seat is None else name(call.seat)
            key = "noggin.in_line" if caller else "noggin.in_line_nameless"
            yield line(key, "heard", name=caller)
        case e.Lapsed() if before.awaited is None:
            yield line("noggin.unclaimed")
        case e.Lapsed() if before.steal:
            yield line("noggin.no_steal_after_all")
        case e.Lapsed(held_back):
            key = "noggin.others_first" if held_back else "noggin.still_open"
            yield line(key, name=name(require(before.awaited)))


def _head_starts(state: State, seat: int) -> list[str]:
    """Those for whom this player's call is being held back."""
    table, held_back = state.table, require(state.race).held_back
    if seat not in held_back or table.favours(HEAD_START, seat):
        return []
    return [table.name(one) for one in state.racers if table.favours(HEAD_START, one)]


def _of_a_ruling(event: Event, before: State, after: State) -> Iterator[Line]:
    name = after.table.name
    match event:
        case e.Ruled(verdict):
            call = require(before.call)
            if call.by_voice and verdict.verdict != "no":
                caller = name(require(call.seat))
                yield line("noggin.called_by", "heard", words=verdict.answer, name=caller)
            if verdict.verdict != "yes":
                yield objection(verdict)
        case e.Refused(costs, disputable):
            call = require(before.call)
            seat = require(call.seat)
            if costs:
                yield line("noggin.penalty", name=name(seat), cards=after.scores[seat])
            elif require(call.verdict).verdict != "no" or not call.sure:
                yield line("noggin.no_cost")
            if disputable:
                yield how_to_dispute(after)
        case e.CardWon():
            yield from _card_won(event, before, after)


def _card_won(event: e.CardWon, before: State, after: State) -> Iterator[Line]:
    name = after.table.name
    key = "wins_extra" if before.contenders else "wins_pot" if before.pot else "wins_card"
    # A bot has just said its words, and so has the host when it asked whose they were.
    call = require(before.call)
    if not (before.table.is_bot(event.seat) or call.claimed or call.by_voice):
        yield line("noggin.echo", words=event.words)
    yield line(f"noggin.{key}", "right", name=name(event.seat), cards=after.scores[event.seat])
    if noticed := remark(event, before, after):
        yield noticed
    if call.by_voice:
        yield line("noggin.teach_voice")
    behind = {one.seat for one in require(before.race).calls} - {None, event.seat}
    if late := [name(seat) for seat in after.table.humans if seat in behind]:
        yield line("noggin.just_behind", names=late)
    if not after.solo and any(after.scores) and not any(before.scores):
        yield line("noggin.teach_steal")
    yield from _table_again(after)


def remark(event: Event, before: State, after: State) -> Line | None:
    if not isinstance(event, e.CardWon) or before.contenders:
        return None
    winners: list[int | None] = [seat for seat, _ in after.answers]
    for place in reversed(after.unanswered):
        winners.insert(place, None)
    deficit = before.deficits.get(event.seat, 0)
    if usual := remarks.on_a_win(after, winners, deficit, _A_LONG_WAY_BEHIND):
        return usual
    is_long = event.words.isalpha() and len(event.words) >= _A_LONG_WORD
    return line("remarks.long_word", word=event.words, length=len(event.words)) if is_long else None


def _table_again(state: State) -> Iterator[Line]:
    """The action card has gone, so the letter beneath it shows again."""
    if state.undealt and state.shown % _CARDS_BETWEEN_SCORES == 0:
        yield remaining(state)
    if state.undealt and len(state.piles) == PILES:
        yield showing(state)


def _of_a_pass(event: Event, before: State, after: State) -> Iterator[Line]:
    match event:
        case e.Tried(seat) if event.next is not None and before.table.is_bot(seat):
            yield spoken_by(after, seat, line("noggin.passes"))
        case e.Passed(hint, out_of_time):
            if out_of_time:
                yield line("noggin.out_of_time")
            if hint:
                yield line("noggin.passed_with_hint", words=hint)
            elif not out_of_time:
                yield line("noggin.passed")
        case e.CardLost(to_pot) if not before.contenders:
            if to_pot:
                yield line("noggin.to_pot")
            yield from _table_again(after)


def _of_a_steal(event: Event, before: State, after: State) -> Iterator[Line]:
    name = after.table.name
    match event:
        case e.StealBuzzed(seat):
            yield line("noggin.steal_floor", "turn", name=name(seat))
        case e.StealCalled(Steal(int(seat), word)) if before.table.is_bot(seat):
            yield spoken_by(after, seat, line("noggin.steals", word=word))
        case e.StealCalled(Steal(int(), word)):
            yield line("noggin.steal_good", "right", word=word)
        case e.Stolen(victim):
            thief = require(require(before.steal).seat)
            cards = after.scores[thief]
            yield line("noggin.stolen", name=name(thief), victim=name(victim), cards=cards)
            if len(after.piles) == PILES:
                yield showing(after)


def _of_a_correction(event: Event, before: State, after: State) -> Iterator[Line]:
    name = after.table.name
    match event:
        case e.Reclaimed(seat, of_the_card):
            words = require(before.credit(of_the_card)).words
            yield line("noggin.reclaimed", "heard", words=words, name=name(seat))
            if before.scores != after.scores:
                yield changed_scores(before, after)
        case e.Rescored():
            yield replace(_moved_cards(event, before), cue="heard")
            yield changed_scores(before, after)


def _moved_cards(event: e.Rescored, before: State) -> Line:
    name = before.table.name
    shares = [line("noggin.from_player", count=n, name=name(seat)) for seat, n in event.givers]
    if event.to is None:
        return line("noggin.moved_to_pot", shares=shares)
    pot = [line("noggin.from_pot", count=event.from_pot)] if event.from_pot else []
    deck = [line("noggin.from_deck", count=event.from_deck)] if event.from_deck else []
    return line("noggin.moved", name=name(event.to), shares=[*pot, *shares, *deck])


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
        case e.Rescored():
            return _moved_cards(event, before)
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
        case e.Ruled(verdict) if verdict.verdict == "yes" and before.race:
            task = line(f"noggin.task_{before.race.action}")
            return line("noggin.ground", reason=verdict.reason, task=task)
        case e.Ruled(verdict):
            return verdict.reason
        case e.SuddenDeath():
            return line("noggin.tied")
    return None


def is_verdict(event: Event) -> bool:
    is_answer = isinstance(event, e.Called) and event.call.words is not None
    return is_answer or isinstance(event, e.Ruled | e.Refused | e.CardWon | e.Passed | e.Stolen)
