"""Set-up by voice. Each answer is read back, and any of them can be given again."""

from collections.abc import Sequence
from dataclasses import replace

from host.lines import line
from host.phrasebook import RefusalError
from host.session import names, starting
from host.session.evening import Evening, Said
from host.session.lobby import Seating, title
from host.text import fold


def choose_game(evening: Evening, said: Said) -> None:
    lobby, slots = evening.lobby, said.intent.slots
    lobby.seating = replace(lobby.seating, game=said.intent.value)
    evening.say(line("setup.chosen", "heard", game=title(said.intent.value)))
    if "bots" in slots:
        lobby.seating = lobby.seating.with_bots(_count(slots["bots"]))
    if "players" in slots:
        _seat(evening, _split(slots["players"]))
    else:
        evening.prompt()


def name_players(evening: Evening, said: Said) -> None:
    people, seated = _split(said.intent.value), evening.lobby.seating.people
    if said.intent.bare and said.spoken and evening.lobby.stage == "game":
        return
    # One more name on its own joins those already given.
    one_more = said.intent.bare and len(people) == 1 and fold(people[0]) not in map(fold, seated)
    _seat(evening, [*seated, *people] if one_more else people)


def same_players(evening: Evening, said: Said) -> None:
    if not evening.lobby.last_players:
        raise RefusalError(line("setup.no_last_players"))
    _seat(evening, evening.lobby.last_players)


def join(evening: Evening, said: Said) -> None:
    _seat(evening, [*evening.lobby.seating.people, *_split(said.intent.value)])


def rename(evening: Evening, said: Said) -> None:
    old, new = _seated(evening, said), names.tidy(said.intent.slots.get("new", ""))
    _seat(evening, [new if name == old else name for name in evening.lobby.seating.people])


def remove(evening: Evening, said: Said) -> None:
    gone = _seated(evening, said)
    _seat(evening, [name for name in evening.lobby.seating.people if name != gone])


def bots(evening: Evening, said: Said) -> None:
    lobby = evening.lobby
    if said.intent.name == "number" and lobby.stage != "bots":
        if lobby.stage == "game" and lobby.offers:
            resume(evening, said)
        else:
            evening.prompt()
        return
    _seat_bots(evening, _count(said.intent.value), said.intent.slots.get("strength"))
    if lobby.seating.game and lobby.seating.people:
        start(evening, said)
    else:
        evening.prompt()


def add_bot(evening: Evening, said: Said) -> None:
    _seat_bots(evening, evening.lobby.seating.bots + 1, said.intent.value)
    evening.prompt()


def start(evening: Evening, said: Said) -> None:
    seating = evening.lobby.seating
    if seating.game and evening.lobby.stage == "bots":
        starting.begin(evening, seating.game, seating.seats(evening.home.settings.bot_strength))
    else:
        evening.prompt()


def yes(evening: Evening, said: Said) -> None:
    lobby = evening.lobby
    if lobby.stage == "game" and lobby.offers:
        resume(evening, said)
    elif lobby.stage == "names" and lobby.last_players:
        same_players(evening, said)
    elif lobby.stage == "bots" and len(lobby.seating.people) + lobby.seating.bots == 1:
        add_bot(evening, Said(replace(said.intent, value=None)))
    else:
        start(evening, said)


def no(evening: Evening, said: Said) -> None:
    lobby = evening.lobby
    if lobby.stage == "bots":
        evening.say(line("setup.help_bots"))
        return
    if lobby.stage == "names":
        lobby.last_players = ()
    evening.prompt()


def resume(evening: Evening, said: Said) -> None:
    if evening.paused:
        evening.paused = False
        evening.prompt()
        return
    game = said.intent.slots.get("game")
    offers = [one for one in evening.lobby.offers if game in (None, one.save.header.game)]
    number = _count(said.intent.value or "1")
    if not 1 <= number <= len(offers):
        raise RefusalError(line("setup.no_such_game"))
    starting.resume(evening, offers[number - 1].path)


def step_back(evening: Evening, said: Said) -> None:
    seating = evening.lobby.seating
    evening.lobby.seating = Seating(seating.game if evening.lobby.stage == "bots" else None)
    evening.prompt()


def _seat(evening: Evening, people: Sequence[str]) -> None:
    lobby = evening.lobby
    old = lobby.seating.people
    lobby.seating = lobby.seating.with_people(people)
    if seated := lobby.seating.people:
        new, kept = [n for n in seated if n not in old], [n for n in seated if n in old]
        warnings = names.warnings(new, kept, lobby.seating.game or "*")
        evening.say(line("setup.players", "heard", names=seated), *warnings)
    evening.prompt()


def _seat_bots(evening: Evening, count: int, strength: str | None) -> None:
    evening.lobby.seating = evening.lobby.seating.with_bots(count)
    if strength:
        evening.home.settings.change("bot_strength", strength)
    if count:
        evening.say(line("setup.bots", "heard", count=count))


def _seated(evening: Evening, said: Said) -> str:
    people = evening.lobby.seating.people
    name = next((one for one in people if fold(one) == fold(said.intent.value or "")), None)
    if name is None:
        raise RefusalError(line("setup.not_seated", name=said.intent.value or ""))
    return name


def _split(joined: str | None) -> list[str]:
    return [names.tidy(name) for name in (joined or "").split(",") if name.strip()]


def _count(digits: str | None) -> int:
    return int(digits) if digits and digits.isdecimal() else 1
