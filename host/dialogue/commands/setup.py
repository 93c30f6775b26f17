"""Set-up by voice. Each answer is read back, and any of them can be given again."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from host.dialogue import names, player_facts
from host.dialogue.evening import Evening
from host.dialogue.lobby import Seating, title
from host.dialogue.replies import PROMPT, Begin, Keep, Reopen, Replan, Reply, Request, Trigger, say
from host.english.text import fold
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError
from host.understanding.meaning import Intent


def choose_game(evening: Evening, request: Request) -> Reply:
    slots, game = request.intent.slots, request.intent.value
    seating = replace(evening.lobby.seating, game=game)
    if "bots" in slots:
        seating = seating.with_bots(_count(slots["bots"]))
    chosen = say(line("setup.chosen", "heard", game=title(game)))
    if "players" not in slots:
        return [Replan(seating), chosen, PROMPT]
    replan, *read_back = _seat(seating, names.split(slots["players"]))
    return [replan, chosen, *read_back]


def those_unseated(evening: Evening, request: Request) -> Collection[str]:
    return evening.people if "players" in request.intent.slots else ()


def name_players(evening: Evening, request: Request) -> Reply:
    intent, seating = request.intent, evening.lobby.seating
    if intent.bare and request.spoken and evening.lobby.stage == "game":
        return []
    people = names.split(intent.value)
    if len(people) != 1:
        return _seat(seating, people)
    if not intent.bare:  # "I'm Ada."
        learn = partial(evening.voices.learn, people[0], request.voiceprint, request.attribution)
        return [*_seat(seating, people), Keep(learn)]
    # One more name on its own joins those already given.
    is_new = fold(people[0]) not in map(fold, seating.people)
    return _seat(seating, [*seating.people, *people] if is_new else people)


def same_players(evening: Evening, request: Request) -> Reply:
    if not evening.home.settings.last_players:
        raise RefusalError(line("setup.no_last_players"))
    return _seat(evening.lobby.seating, evening.home.settings.last_players)


def join(evening: Evening, request: Request) -> Reply:
    seating = evening.lobby.seating
    return _seat(seating, [*seating.people, *names.split(request.intent.value)])


def rename(evening: Evening, request: Request) -> Reply:
    old, new = _seated(evening, request), names.tidy(request.intent.slots.get("new", ""))
    seating = evening.lobby.seating
    _, *read_back = _seat(seating, [new if name == old else name for name in seating.people])
    return [
        Replan(seating.renamed({old: new}), player_facts.renamed(evening.settings, old, new)),
        Keep(partial(evening.home.voices.rename, old, new)),
        say(line("table.renamed", old=old, new=new)),
        *read_back,
    ]


def remove(evening: Evening, request: Request) -> Reply:
    seating, gone = evening.lobby.seating, _seated(evening, request)
    return _seat(seating, [name for name in seating.people if name != gone])


def bots(evening: Evening, request: Request) -> Reply:
    lobby, intent = evening.lobby, request.intent
    if intent.name == "number" and lobby.stage != "bots":
        return resume(evening, request) if lobby.stage == "game" and lobby.offers else [PROMPT]
    seated = _seat_bots(evening, _count(intent.value), intent.slots.get("strength"))
    is_ready = lobby.seating.game and lobby.seating.people
    return [*seated, replace(request, intent=Intent("start")) if is_ready else PROMPT]


def add_bot(evening: Evening, request: Request) -> Reply:
    return [*_seat_bots(evening, evening.lobby.seating.bots + 1, request.intent.value), PROMPT]


def start(evening: Evening, request: Request) -> Reply:
    seating = evening.lobby.seating
    if seating.game is None or evening.lobby.stage != "bots":
        return [PROMPT]
    return [Begin(seating.game, seating.seats(evening.home.settings.bot_strength))]


def yes(evening: Evening, request: Request) -> Reply:
    lobby = evening.lobby
    if lobby.stage == "game" and lobby.offers:
        return resume(evening, request)
    if lobby.stage == "names" and lobby.seating.offered:
        return same_players(evening, request)
    if lobby.stage == "bots" and len(lobby.seating.people) + lobby.seating.bots == 1:
        return [*_seat_bots(evening, lobby.seating.bots + 1, None), PROMPT]
    return start(evening, request)


def no(evening: Evening, request: Request) -> Reply:
    lobby = evening.lobby
    if lobby.stage == "bots":
        return [say(line("setup.help_bots"))]
    is_declined = lobby.stage == "names" and lobby.seating.offered
    return [Replan(replace(lobby.seating, offered=())), PROMPT] if is_declined else [PROMPT]


def resume(evening: Evening, request: Request) -> Reply:
    if evening.dialogue.paused:
        return [Trigger.RESUMED, PROMPT]
    game = request.intent.slots.get("game")
    offers = [one for one in evening.lobby.offers if game in (None, one.save.header.game)]
    number = _count(request.intent.value)
    if not 1 <= number <= len(offers):
        raise RefusalError(line("setup.no_such_game"))
    return [Reopen(offers[number - 1].path)]


def _seat(old: Seating, people: Sequence[str]) -> Reply:
    seating = old.with_people(people)
    if not seating.people:
        return [Replan(seating), PROMPT]
    new = [name for name in seating.people if name not in old.people]
    kept = [name for name in seating.people if name in old.people]
    warnings = names.warnings(new, kept, seating.game or "*")
    players = line("setup.players", "heard", names=seating.people)
    return [Replan(seating), say(players, *warnings), PROMPT]


def _seat_bots(evening: Evening, count: int, strength: str | None) -> Reply:
    """Their strength is for this evening only."""
    change = partial(evening.home.settings.change, "bot_strength", strength)
    return [
        Replan(evening.lobby.seating.with_bots(count)),
        *([Keep(change)] if strength else []),
        *([say(line("setup.bots", "heard", count=count))] if count else []),
    ]


def _seated(evening: Evening, request: Request) -> str:
    given = request.intent.value or request.name or ""
    name = next((one for one in evening.people if fold(one) == fold(given)), None)
    if name is None:
        raise RefusalError(line("setup.not_seated", name=given))
    return name


def _count(digits: str | None) -> int:
    return round(float(digits or 1))
