"""Answers to questions about the rules and the state of play. None of them changes anything."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from host.dialogue import answer_book
from host.dialogue.answer_book import COMMON
from host.dialogue.evening import Evening
from host.dialogue.match import Match
from host.dialogue.replies import PROMPT, Reply, Request, say
from host.dialogue.seating import title
from host.dialogue.states import Stage
from host.english.text import fold
from host.games import all_games
from host.games.events import Event, Reopened, Teamed, TeamsEnded
from host.games.game import GameState, Recollection
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import Phrasebook

_WHAT_IS_IT = ("about", "other")
_ASIDES = ("blind",)
"""Told to the host in place of an answer, so at set-up its question is put again."""


def answer(evening: Evening, request: Request) -> Reply:
    key, slots = request.intent.value or "other", request.intent.slots
    reply = told(_answer(evening, key, slots.get("topic"), slots.get("player")))
    return [*reply, PROMPT] if key in _ASIDES and not evening.match else reply


def to(evening: Evening, key: str) -> Reply:
    return told(_answer(evening, key))


def told(lines: Sequence[Line]) -> Reply:
    """What is recalled or awaited does not sound its cue again."""
    return [say(*(replace(one, cue=None) for one in lines), event="answer")]


def how_to(evening: Evening, intent: str) -> Reply:
    """For a request that was only asked about. Empty if there is nothing to tell."""
    key = answer_book.index("how_to", evening.game_name).get(intent)
    return to(evening, key) if key else []


def of_term(evening: Evening, words: str) -> list[Line]:
    """The name of a game, a card or a part of play, which no dictionary would explain."""
    name, game = fold(words), evening.game_name
    for one in all_games().values():
        cards = one.answers.cards if one.answers else {}
        titles = {fold(Phrasebook().word(line(f"{one.name}.title_{k}")).shown): k for k in cards}
        if name == one.name or (name in titles and game in (None, one.name)):
            return _answer(evening, "about", titles.get(name, one.name))
    for owner in [game] if game else all_games():
        terms = answer_book.index("terms", owner)
        if key := terms.get(name) or terms.get(name.removesuffix("s")):
            return _answer(evening, key, owner)
    return []


def card(topic: str | None) -> tuple[str | None, Line | None]:
    """The game that has a card of this name, and the card's explanation."""
    for game in all_games().values():
        if topic and game.answers and topic in game.answers.cards:
            return game.name, game.answers.cards[topic]
    return None, None


def waiting(evening: Evening) -> Sequence[Line]:
    in_play = evening.dialogue.stage is Stage.PLAYING
    found = answer_book.answer(evening, "waiting", evening.game_name) if in_play else None
    return [found] if found else evening.prompt(evening.state)


def _answer(
    evening: Evening, key: str, topic: str | None = None, player: str | None = None
) -> list[Line]:
    games, (owner, explanation) = all_games(), card(topic)
    game = topic if topic in games else owner or evening.game_name
    is_voting = evening.phase(evening.state) == "vote"
    key = answer_book.index("in_a_vote" if is_voting else "instead", game).get(key, key)
    if explanation and key in _WHAT_IS_IT:
        return [explanation]
    if key == "waiting":
        return [*waiting(evening)] or _answer(evening, "other")
    if key == "games" or (key == "about" and game is None):
        return [line(f"{name}.summary") for name in games]
    if evening.match and (recalled := _recalled(evening.match, key, player)):
        return recalled
    asked = {"card": explanation, **_neighbours(evening, player)}
    if key != "which_game" and (found := answer_book.answer(evening, key, game, **asked)):
        return [found]
    each = {name: one for name in games if (one := answer_book.answer(evening, key, name, **asked))}
    if key == "which_game":
        return list(each.values())
    # What several other games each answer in their own way says nothing about this one.
    if not each or (game and len(each) > 1):
        return _answer(evening, "other")
    return [line(f"{COMMON}.in_game", title=title(name), answer=one) for name, one in each.items()]


def _neighbours(evening: Evening, player: str | None) -> dict[str, str]:
    """The player asked about, and who plays on either side."""
    order = list(evening.people)
    if (state := evening.state) and (seat := state.table.find(player)) is not None:
        order = [state.table.name(one) for one in sorted({*state.table.present, seat})]
        player = state.table.name(seat)
    if player not in order:
        return {}
    place = order.index(player)
    after = order[(place + 1) % len(order)]
    return {"player": order[place], "before_player": order[place - 1], "after_player": after}


def _recalled(match: Match, key: str, player: str | None) -> list[Line]:
    """From the latest event that bears on the question, and on the player if one is named."""
    now, seat = match.state, match.state.table.find(player)
    if key == "last_points":
        return next(_score_changes(match, seat), [])
    if key not in ("last_winner", "last_answer"):
        return []
    past = (one for event, before, _ in match.past() for one in _of(match, event, before, key))
    found = next((one.lines for one in past if one.seat is None or seat in (None, one.seat)), ())
    if key == "last_winner" and now.winners:
        return [line(f"{COMMON}.won_game", names=list(map(now.table.name, now.winners))), *found]
    return list(found)


def _score_changes(match: Match, seat: int | None) -> Iterator[list[Line]]:
    """Each with its reason, the latest first."""
    for event, before, after in match.past():
        scores = dict(enumerate(zip(before.scores, after.scores, strict=False)))
        gains = {one: new - old for one, (old, new) in scores.items() if seat in (None, one)}
        changed = [one for one, gain in gains.items() if gain]
        if not changed or isinstance(event, Teamed | TeamsEnded):
            continue
        if reasons := _of(match, event, before, "last_points"):
            yield list(reasons[0].lines)
        else:
            one = max(changed, key=gains.__getitem__)
            key = "after_dispute" if isinstance(event, Reopened) else "after_correction"
            name, (old, new) = match.state.table.name(one), scores[one]
            yield [line(f"{COMMON}.{key}", name=name, old=old, new=new)]


def _of(match: Match, event: Event, before: GameState, key: str) -> list[Recollection]:
    answers = match.game.answers
    found = answers.recollect(event, before, match.state) if answers else ()
    return [one for one in found if one.question == key]
