"""The table puts Noggin right: whose a call was, and who has how many cards."""

from host.games.events import Overruled, require
from host.games.game import AskWho, Confirm, Move, Outcome, Services, Transfer
from host.games.noggin import calls
from host.games.noggin.events import Claimed, Reclaimed, Rescored
from host.games.noggin.state import Credit, State
from host.games.turns import judging_the_winner_afresh
from host.phrasing.lines import line


def reclaim(state: State, move: Move[State], services: Services) -> Outcome:
    """The host's own mistake is mended at once. Who was first is for the table to say."""
    if state.phase == "claim":
        return calls.buzz(state, move, services)
    table, is_a_protest = state.table, move.intent.name == "said_first"
    if state.steal:
        return _reclaim_the_steal(state, move, Credit(require(state.steal.seat), state.steal.word))
    if (credit := state.credit(of_the_card=is_a_protest)) is None:
        return [line("noggin.nothing_to_reclaim")]
    if (seat := _claimant(state, move, credit)) is None:
        return [AskWho(line("noggin.who_was_it", "turn", words=credit.words))]
    if seat not in table.humans:
        return [line("noggin.people_only")]
    # It may be the card before that is meant, but taking that from a player is no thing to guess.
    is_a_guess = seat == credit.seat and credit != state.credit(of_the_card=True)
    if is_a_guess:
        credit = state.credit(of_the_card=True) or credit
    holder = table.side(credit.seat)
    if seat == holder:
        return [line("noggin.theirs_already", words=credit.words, name=table.name(seat))]
    if credit.decides and seat not in state.contenders:
        return [line("noggin.not_contending", names=[*map(table.name, state.contenders)])]
    events = judging_the_winner_afresh(state, Reclaimed(seat, credit == state.last_win))
    facts = {"name": table.name(seat), "other": table.name(holder), "words": credit.words}
    if table.is_bot(holder):
        return [Confirm(line("noggin.ask_from_a_bot", **facts), [Overruled(), *events])]
    if is_a_protest or is_a_guess:
        key = "noggin.ask_first" if is_a_protest else "noggin.ask_earlier"
        return [Confirm(line(key, **facts), events)]
    return events


def _reclaim_the_steal(state: State, move: Move[State], credit: Credit) -> Outcome:
    table = state.table
    if (seat := _claimant(state, move, credit)) is None:
        return [AskWho(line("noggin.who_was_it", "turn", words=credit.words))]
    if seat not in table.humans or credit.seat not in table.humans:
        return [line("table.not_now")]
    if move.intent.name == "reclaim" or seat == credit.seat:
        return [Claimed(seat)]
    asked = line("noggin.ask_first", name=table.name(seat), other=table.name(credit.seat))
    return [Confirm(asked, [Claimed(seat)])]


def _claimant(state: State, move: Move[State], credit: Credit) -> int | None:
    named = state.table.find(move.value) if move.value else move.seat
    others = [one for one in state.table.humans if one != credit.seat]
    if named is not None or move.voice in others:
        return move.voice if named is None else named
    # In the very voice that has the credit, it may be a boast and no correction.
    return others[0] if len(others) == 1 and move.voice != credit.seat else None


def rescore(state: State, wanted: Transfer) -> Outcome:
    """Cards that nobody is named to give come from the pot, then other players, then the deck."""
    if wanted.source is not None:
        return judging_the_winner_afresh(
            state, Rescored(wanted.to, ((wanted.source, wanted.count),))
        )
    to, from_pot = require(wanted.to), min(wanted.count, state.pot)
    owed, givers = wanted.count - from_pot, []
    # The last card is the likeliest to have gone astray.
    last = state.table.side(state.last_win.seat) if state.last_win else None
    holders = sorted(state.victims(to), key=lambda seat: (seat != last, -state.scores[seat]))
    for seat in holders:
        if cards := min(owed, state.scores[seat]):
            givers.append((seat, cards))
            owed -= cards
    if owed > state.undealt:
        return [line("noggin.too_few_cards", count=wanted.count - owed + state.undealt)]
    events = judging_the_winner_afresh(state, Rescored(to, tuple(givers), from_pot, owed))
    if givers and any(state.scores[seat] > dict(givers).get(seat, 0) for seat in holders[1:]):
        shares = [line("noggin.from_player", count=n, name=state.table.name(s)) for s, n in givers]
        return [Confirm(line("noggin.ask_take", shares=shares, name=state.table.name(to)), events)]
    return events
