"""What the host says when Nonchalant needs a person, and how it sums up the position."""

from host.games import voting
from host.games.events import require
from host.games.narration import standings
from host.games.nonchalant.state import ANSWER_CLOCK, Round, State
from host.phrasing.lines import Line, line


def prompt(state: State) -> list[Line]:
    seat = state.awaited
    if state.phase == "call":
        wanted = "card" if state.next_category else "category" if state.next_card else "both"
        return [line(f"nonchalant.call_{wanted}", "turn", number=state.next_number)]
    if seat is None or state.table.is_bot(seat):
        return []
    name = state.table.name(seat)
    match state.phase:
        case "turn":
            return _turn(state, name)
        case "answer":
            return _answer(state, name)
        case "confirm":
            key = "read_back" if state.witness is None else "ask_witness"
            challenge = require(state.challenge)
            asked = line(f"nonchalant.{key}", name=name, word=challenge.heard)
            return [line("nonchalant.other_ways"), asked] if challenge.misses == 2 else [asked]
        case "vote":
            return voting.prompt(state.table, _vote(state))
        case "pick":
            return [line("nonchalant.pick", "turn", name=name), line("nonchalant.teach_pick")]
    return []


def _turn(state: State, name: str) -> list[Line]:
    round_ = require(state.round)
    called = line("nonchalant.turn", "turn", name=name)
    if not round_.available:
        return [called, line("nonchalant.only_challenge")]
    if round_.challengeable is None:
        return [called, line("nonchalant.teach_cover")]
    return [called, line("nonchalant.teach_challenge", name=state.table.name(round_.challengeable))]


def _answer(state: State, name: str) -> list[Line]:
    misses = require(state.challenge).misses
    if misses:
        return [line("nonchalant.other_ways" if misses > 1 else "nonchalant.word_again", name=name)]
    key = "your_word_timed" if ANSWER_CLOCK.of(state.table.rules) else "your_word"
    return [line(f"nonchalant.{key}", "turn", name=name), line("nonchalant.teach_answer")]


def _vote(state: State) -> Line:
    challenge, ballot = require(state.challenge), require(state.table.ballot)
    if challenge.heard:
        defender = state.table.name(challenge.defender)
        return line("nonchalant.vote_said", word=challenge.heard, defender=defender)
    key = "vote_accept" if challenge.challenger in ballot.voters else "vote_fits"
    label = require(state.round).category.label
    return line(f"nonchalant.{key}", word=challenge.word, category=label)


def letters_left(round_: Round) -> Line:
    key = "nonchalant.left" if round_.available else "nonchalant.none_left"
    return line(key, letters=round_.available)


def letters_gone(round_: Round) -> Line:
    return line("nonchalant.gone" if round_.gone else "nonchalant.none_gone", letters=round_.gone)


def letters_in_short(round_: Round) -> Line:
    return letters_gone(round_) if len(round_.gone) <= 13 else letters_left(round_)


def holdings(state: State) -> list[Line]:
    round_ = require(state.round)
    return [
        line(
            "nonchalant.holds_cards",
            name=state.table.name(seat),
            cards=[line("nonchalant.card", card=card) for card in round_.cards_of(seat)],
            points=state.holding(seat),
        )
        for seat in state.table.sides
        if round_.cards_of(seat)
    ]


def recap(state: State) -> list[Line]:
    scores = [standings(state)] if state.results or state.corrections else []
    round_ = state.round
    if round_ is None or state.winners:
        return scores
    if state.between_rounds:
        return [line("nonchalant.rounds_played", number=round_.number), *scores]
    where = line(
        "nonchalant.where",
        number=round_.number,
        rounds=state.cards.rounds,
        category=round_.category.label,
    )
    lines = [*scores, where, letters_in_short(round_), *holdings(state)]
    if challenge := state.challenge:
        name = state.table.name
        sides = {"challenger": name(challenge.challenger), "defender": name(challenge.defender)}
        lines.append(line("nonchalant.past_challenge", **sides))
    return [*lines, line("nonchalant.still_thinking")] if state.phase == "think" else lines
