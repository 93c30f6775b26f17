"""Set-up by voice. Each answer is read back, and any of them can be given again."""

from collections.abc import Sequence
from dataclasses import replace

from host.lines import Line, line
from host.phrasebook import RefusalError
from host.session import names, starting
from host.session.conversation import Conversation, Said
from host.session.lobby import Seating, title
from host.text import fold


def choose_game(conversation: Conversation, said: Said) -> None:
    lobby, slots = conversation.lobby, said.intent.slots
    lobby.seating = replace(lobby.seating, game=said.intent.value)
    conversation.say(line("setup.chosen", "heard", game=title(said.intent.value)))
    if "bots" in slots:
        lobby.seating = lobby.seating.with_bots(_count(slots["bots"]))
    if "players" in slots:
        _seat(conversation, _split(slots["players"]))
    else:
        conversation.prompt()


def name_players(conversation: Conversation, said: Said) -> None:
    people, seated = _split(said.intent.value), conversation.lobby.seating.people
    if said.intent.bare and said.spoken and conversation.lobby.stage == "game":
        return
    # One more name on its own joins those already given.
    one_more = said.intent.bare and len(people) == 1 and fold(people[0]) not in map(fold, seated)
    _seat(conversation, [*seated, *people] if one_more else people)
    if len(people) == 1 and not said.intent.bare:  # "I'm Ada."
        conversation.voices.learn(people[0], said.voiceprint, said.attribution)


def same_players(conversation: Conversation, said: Said) -> None:
    if not conversation.lobby.last_players:
        raise RefusalError(line("setup.no_last_players"))
    _seat(conversation, conversation.lobby.last_players)


def join(conversation: Conversation, said: Said) -> None:
    _seat(conversation, [*conversation.lobby.seating.people, *_split(said.intent.value)])


def rename(conversation: Conversation, said: Said) -> None:
    old, new = _seated(conversation, said), names.tidy(said.intent.slots.get("new", ""))
    people = [new if name == old else name for name in conversation.lobby.seating.people]
    _seat(conversation, people, line("table.renamed", old=old, new=new))
    conversation.home.voices.rename(old, new)


def remove(conversation: Conversation, said: Said) -> None:
    gone = _seated(conversation, said)
    _seat(conversation, [name for name in conversation.lobby.seating.people if name != gone])


def bots(conversation: Conversation, said: Said) -> None:
    lobby = conversation.lobby
    if said.intent.name == "number" and lobby.stage != "bots":
        if lobby.stage == "game" and lobby.offers:
            resume(conversation, said)
        else:
            conversation.prompt()
        return
    _seat_bots(conversation, _count(said.intent.value), said.intent.slots.get("strength"))
    if lobby.seating.game and lobby.seating.people:
        start(conversation, said)
    else:
        conversation.prompt()


def add_bot(conversation: Conversation, said: Said) -> None:
    _seat_bots(conversation, conversation.lobby.seating.bots + 1, said.intent.value)
    conversation.prompt()


def start(conversation: Conversation, said: Said) -> None:
    seating = conversation.lobby.seating
    if seating.game and conversation.lobby.stage == "bots":
        starting.begin(
            conversation, seating.game, seating.seats(conversation.home.settings.bot_strength)
        )
    else:
        conversation.prompt()


def yes(conversation: Conversation, said: Said) -> None:
    lobby = conversation.lobby
    if lobby.stage == "game" and lobby.offers:
        resume(conversation, said)
    elif lobby.stage == "names" and lobby.last_players:
        same_players(conversation, said)
    elif lobby.stage == "bots" and len(lobby.seating.people) + lobby.seating.bots == 1:
        add_bot(conversation, Said(replace(said.intent, value=None)))
    else:
        start(conversation, said)


def no(conversation: Conversation, said: Said) -> None:
    lobby = conversation.lobby
    if lobby.stage == "bots":
        conversation.say(line("setup.help_bots"))
        return
    if lobby.stage == "names":
        lobby.last_players = ()
    conversation.prompt()


def resume(conversation: Conversation, said: Said) -> None:
    if conversation.paused:
        conversation.paused = False
        conversation.prompt()
        return
    game = said.intent.slots.get("game")
    offers = [one for one in conversation.lobby.offers if game in (None, one.save.header.game)]
    number = _count(said.intent.value or "1")
    if not 1 <= number <= len(offers):
        raise RefusalError(line("setup.no_such_game"))
    starting.resume(conversation, offers[number - 1].path)


def step_back(conversation: Conversation, said: Said) -> None:
    seating = conversation.lobby.seating
    conversation.lobby.seating = Seating(
        seating.game if conversation.lobby.stage == "bots" else None
    )
    conversation.prompt()


def _seat(conversation: Conversation, people: Sequence[str], *first: Line) -> None:
    lobby = conversation.lobby
    old = lobby.seating.people
    lobby.seating = lobby.seating.with_people(people)
    conversation.say(*first)
    if seated := lobby.seating.people:
        new, kept = [n for n in seated if n not in old], [n for n in seated if n in old]
        warnings = names.warnings(new, kept, lobby.seating.game or "*")
        conversation.say(line("setup.players", "heard", names=seated), *warnings)
    conversation.prompt()


def _seat_bots(conversation: Conversation, count: int, strength: str | None) -> None:
    conversation.lobby.seating = conversation.lobby.seating.with_bots(count)
    if strength:
        conversation.home.settings.change("bot_strength", strength)
    if count:
        conversation.say(line("setup.bots", "heard", count=count))


def _seated(conversation: Conversation, said: Said) -> str:
    people = conversation.lobby.seating.people
    name = next((one for one in people if fold(one) == fold(said.intent.value or "")), None)
    if name is None:
        raise RefusalError(line("setup.not_seated", name=said.intent.value or ""))
    return name


def _split(joined: str | None) -> list[str]:
    return [names.tidy(name) for name in (joined or "").split(",") if name.strip()]


def _count(digits: str | None) -> int:
    return round(float(digits or 1))
