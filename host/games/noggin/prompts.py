"""What the host says when Noggin needs a person, and how it sums up the position."""

from dataclasses import replace

from host.games import voting
from host.games.events import require
from host.games.narration import standings
from host.games.noggin.state import PILES, State
from host.games.table import REAL_CARDS
from host.phrasing.lines import Line, Secret, line


def title(action: str) -> Line:
    return line(f"noggin.title_{action}")


def task(state: State, action: str) -> Line:
    return line(f"noggin.{'plain_' * state.table.has_child}task_{action}")


def how(state: State, action: str) -> Line:
    example = line(f"noggin.{'plain_' * state.table.has_child}example_{action}")
    return line("noggin.how", task=task(state, action), example=example)


def remaining(state: State) -> Line:
    return line("noggin.to_come", count=state.undealt)


def showing(state: State) -> Line:
    if state.race:
        first, second = list(state.prompt_letters)
        return line("noggin.card", action=title(state.race.action), first=first, second=second)
    if len(state.piles) < PILES:
        return line("noggin.no_letters")
    # Oldest first, so that the last three letters heard are always the table, read clockwise.
    oldest = state.next_pile
    return line("noggin.table", letters=Secret(state.piles[oldest:] + state.piles[:oldest]))


def prompt(state: State) -> list[Line]:
    table, seat, call = state.table, state.awaited, state.call
    if state.phase == "claim":
        words = state.steal.word if state.steal else require(call).words
        return [line("noggin.whose", "heard", words=words), line("noggin.teach_claim")]
    if state.phase == "deal" and REAL_CARDS.of(table.rules):
        return [line("noggin.call_card"), line("noggin.teach_call_card")]
    if seat is None or table.is_bot(seat):
        return []
    name = table.name(seat)
    if state.steal:
        victims = [table.name(victim) for victim in state.victims(seat)]
        return [line("noggin.ask_victim", "turn", name=name, names=victims)] if victims[1:] else []
    if table.ballot:
        words, action = require(require(call).verdict).answer, require(state.race).action
        return voting.prompt(table, line("noggin.vote", words=words, action=title(action)))
    return [line("noggin.floor", "turn", name=name)]


def recap(state: State) -> list[Line]:
    lines = [standings(state)]
    if state.winners:
        return lines
    if state.pot:
        lines.append(line("noggin.pot", pot=state.pot))
    if state.contenders:
        lines.append(
            line("noggin.sudden_death", names=[state.table.name(n) for n in state.contenders])
        )
    else:
        lines.append(remaining(state))
    return [*lines, replace(showing(state), cue="go" if state.phase == "race" else None)]
