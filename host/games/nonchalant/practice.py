"""The round that teaches Nonchalant: the host covers, then each person does, then a challenge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from host.games.events import Event, GameEnded, require
from host.games.game import Game, Move, Outcome, Services, Timer
from host.games.nonchalant import clock, moves, narration, prompts, rules
from host.games.nonchalant import events as e
from host.games.nonchalant.state import HOUSE_RULES, State, card_of
from host.packs import find_category
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import phrases

_NOT_PRACTISED = ("more_time", "new_category", "set_category", "pick")


def of(game: Game[State]) -> Game[State]:
    kept = {name: move for name, move in game.moves.items() if name not in _NOT_PRACTISED}
    return replace(
        game,
        pinned_rules={rule.key: rule.default for rule in HOUSE_RULES if not rule.personal},
        shuffle=lambda table, seen: replace(game.shuffle(table, seen), rounds=1),
        moves={**kept, "challenge": _challenge, "ready": _ready},
        follow=_follow,
        timer=_timer,
        expire=lambda state, name, services: [rules.challenged(state)],
        narrate=_narrate,
        prompt=_prompt,
        finale=lambda state: [],
    )


def _follow(state: State, services: Services) -> Sequence[Event]:
    if state.results:
        return [] if state.winners else [GameEnded(state.leaders)]
    if state.round is None:
        example = phrases("nonchalant")["practice"]
        category, letter = require(find_category(example["category"])), example["letter"]
        return [e.RoundBegan(1, card_of(letter), category, letter, state.starter)]
    if state.round.thinking:
        return [e.ThinkingEnded()]
    return rules.settle(state, services) if state.is_answered else []


def _timer(state: State) -> Timer | None:
    """Only a lone player has a bot, and all that it does is challenge."""
    return clock.timer(state) if state.awaited in state.table.bots else None


def _all_have_covered(state: State) -> bool:
    """Whoever was skipped has let the turn come round again."""
    round_ = require(state.round)
    return any(seat >= round_.turn for seat, _ in round_.covers)


def _ready(state: State, move: Move[State], services: Services) -> Outcome:
    """It may mean ready for the real game."""
    return [line("practice.help"), *_prompt(state)]


def _challenge(state: State, move: Move[State], services: Services) -> Outcome:
    if state.phase == "turn" and not _all_have_covered(state):
        return [line("nonchalant.practice.not_yet"), *_prompt(state)]
    return moves.challenge(state, move, services)


def _narrate(event: Event, before: State, after: State) -> Iterator[Line]:
    name = after.table.name
    match event:
        case e.RoundBegan(category=category, out=letter) if before.round is None:
            yield line("nonchalant.practice.example", category=category.label, letter=letter)
        case e.RoundBegan():
            yield from prompts.recap(after)[:1]
        case e.Covered(letter=letter):
            yield line("nonchalant.covered", "heard", letter=letter)
            count = len(require(after.round).covers)
            if count == 1:
                yield line("nonchalant.practice.gone", letter=letter)
            elif count == 2:
                worth = after.value(card_of(letter))
                yield line("nonchalant.practice.worth", worth=worth)
        case e.Challenged(challenger) if after.table.is_bot(challenger):
            yield line("nonchalant.practice.bot_challenges", name=name(challenger))
        case e.RoundWon(result) if result.word:
            yield line("nonchalant.stands", "right", word=result.word)
            yield line("nonchalant.practice.stood", name=name(result.winner))
        case e.RoundWon(result):
            yield line("nonchalant.practice.fell", name=name(result.winner))
        case _:
            yield from narration.narrate(event, before, after)


def _prompt(state: State) -> list[Line]:
    round_, challenge, seat = require(state.round), state.challenge, state.awaited
    if seat is None or state.table.is_bot(seat):
        return []
    name = state.table.name(seat)
    if state.phase == "turn" and _all_have_covered(state) and round_.challengeable is not None:
        other = state.table.name(round_.challengeable)
        return [line("nonchalant.practice.challenge", "turn", name=name, other=other)]
    if state.phase == "turn":
        key = "cover_again" if round_.covers else "cover"
        return [line(f"nonchalant.practice.{key}", "turn", name=name)]
    if state.phase == "answer" and not require(challenge).misses:
        gone = line("nonchalant.gone_many", letters=round_.gone)
        return [gone, line("nonchalant.your_word", "turn", name=name)]
    return prompts.prompt(state)
