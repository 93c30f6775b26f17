"""Set-up is a form. Each act fills in a part, in any order, and the host asks for what is left."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from host.dialogue import asking_who, names, player_facts
from host.dialogue.commands import flow
from host.dialogue.evening import Evening
from host.dialogue.lobby import GAMES_NAMED, HOW_MANY_BOTS
from host.dialogue.replies import (
    PROMPT,
    Begin,
    Keep,
    ReadBack,
    Reopen,
    Replan,
    Reply,
    Request,
    Trigger,
    say,
)
from host.dialogue.seating import Seating
from host.games import all_games
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError
from host.understanding.meaning import Intent

_WHO_IS_IN_THE_TEAM = ("ask_first_team", "ask_next_team")


def filled_in(seating: Seating) -> Reply:
    return [Replan(seating), ReadBack(), PROMPT]


def first_up(seating: Seating, request: Request, agreed: Line) -> Reply:
    """The request is made again once the form has a game and a player."""
    waiting = Replan(replace(seating, first_up=request.intent.name))
    return [waiting, *([] if request.one_of_several else [say(agreed)]), ReadBack(), PROMPT]


def choose_game(evening: Evening, request: Request) -> Reply:
    slots = request.intent.slots
    seating = replace(evening.lobby.seating, game=request.intent.value or evening.game_name)
    if "bots" in slots:
        seating = seating.with_bots(_count(slots["bots"]))
    return filled_in(seating.adding(names.split(slots.get("players"))))


def ordinal(evening: Evening, request: Request) -> Reply:
    """One of the saved games if the greeting has just numbered them, and otherwise a game."""
    lobby, games, value = evening.lobby, list(all_games()), request.intent.value
    is_a_list = len(lobby.offers) > (1 if lobby.stage == "game" else 0)
    if is_a_list and "greeting" in evening.announcer.last_events:
        number = str(len(lobby.offers[:GAMES_NAMED])) if value == "last" else value
        return resume(evening, replace(request, intent=Intent("resume_game", number)))
    place = len(games) if value == "last" else _count(value)
    if not 1 <= place <= len(games):
        return [say(line("setup.no_such_place", count=len(games))), PROMPT]
    return filled_in(replace(lobby.seating, game=games[place - 1]))


def number(evening: Evening, request: Request) -> Reply:
    """A number alone answers whatever was asked."""
    lobby = evening.lobby
    if lobby.stage == "game":
        return (resume if lobby.offers else ordinal)(evening, request)
    return (bots if lobby.stage == "bots" else head_count)(evening, request)


def name_players(evening: Evening, request: Request) -> Reply:
    intent, lobby, seating = request.intent, evening.lobby, evening.lobby.seating
    people, is_alone = seating.as_seated(names.split(intent.value)), not request.one_of_several
    if intent.bare and request.spoken and is_alone and lobby.stage == "game" and not people[1:]:
        return []  # More likely a game's name, misheard.
    if intent.slots.get("who") == "only":
        return filled_in(seating.with_people(people))
    if is_alone and lobby.question in _WHO_IS_IN_THE_TEAM and _could_be_a_team(seating, people):
        return filled_in(seating.with_team(people))
    # Only a set phrase, such as "I'm Ada", is sure to name whoever says it.
    if len(people) == 1 and is_alone and not (intent.bare or intent.loose):
        learn = partial(evening.voices.learn, people[0], request.voiceprint, request.attribution)
        return [*filled_in(seating.adding(people)), Keep(learn)]
    return filled_in(seating.adding(people))


def those_unseated(evening: Evening, request: Request) -> Collection[str]:
    return evening.people if request.intent.slots.get("who") == "only" else ()


def same_players(evening: Evening, request: Request) -> Reply:
    seating = evening.lobby.seating
    if not (last := seating.offered or evening.home.settings.last_players):
        raise RefusalError(line("setup.no_last_players"))
    return filled_in(seating.adding(last))


def head_count(evening: Evening, request: Request) -> Reply:
    return filled_in(evening.lobby.seating.with_head_count(_count(request.intent.value)))


def join(evening: Evening, request: Request) -> Reply:
    if not (people := names.split(request.intent.value or request.name)):
        return [say(line("setup.say_the_name"))]
    return filled_in(evening.lobby.seating.adding(people))


@asking_who.if_unnamed("setup.who_is_out")
def remove(evening: Evening, request: Request, name: str) -> Reply:
    seating = evening.lobby.seating
    if _is_a_bot(evening, name):
        return remove_bot(evening, request)
    name = names.find(name, seating.people) or name
    return [say(line("setup.not_playing", name=name)), *filled_in(seating.without(name))]


@asking_who.if_unnamed("setup.who_is_out")
def hand_to_bot(evening: Evening, request: Request, name: str) -> Reply:
    seating = evening.lobby.seating.without(_seated(evening, name))
    return filled_in(seating.with_another_bot())


@asking_who.if_unnamed("setup.who_is_first")
def goes_first(evening: Evening, request: Request, name: str) -> Reply:
    if _is_a_bot(evening, name):
        raise RefusalError(line("setup.people_first"))
    return filled_in(evening.lobby.seating.with_first(name))


def rename(evening: Evening, request: Request) -> Reply:
    """With no such name to put right, the new one is simply a player."""
    seating, old = evening.lobby.seating, request.intent.value
    new = names.tidy(request.intent.slots.get("new", ""))
    is_done = old and not names.find(old, seating.people) and names.find(new, seating.people)
    if is_done or not seating.people:
        return filled_in(seating.adding([new]))
    return _rename(evening, request)


@asking_who.if_unnamed("setup.whose_name")
def _rename(evening: Evening, request: Request, name: str) -> Reply:
    seating, old = evening.lobby.seating, _seated(evening, name)
    others = [one for one in seating.people if one != old]
    new = names.checked(names.tidy(request.intent.slots.get("new", "")), others)
    notes = player_facts.still_pronounced(evening.settings, old)
    return [
        Replan(seating.renamed({old: new}), player_facts.renamed(evening.settings, old, new)),
        Keep(partial(evening.home.voices.rename, old, new)),
        say(line("table.renamed", old=old, new=new), *notes),
        ReadBack(),
        PROMPT,
    ]


def bots(evening: Evening, request: Request) -> Reply:
    """The answer to "How many bots?" is the last thing needed, so the game begins."""
    lobby, intent = evening.lobby, request.intent
    seating = lobby.seating.with_bots(_count(intent.value), intent.slots.get("strength"))
    if lobby.question in HOW_MANY_BOTS and not request.one_of_several:
        return [*filled_in(seating), replace(request, intent=Intent("start"))]
    if not (seating.bots or lobby.seating.bots):
        return [say(line("setup.no_bots", "heard")), PROMPT]
    return filled_in(seating)


def add_bot(evening: Evening, request: Request) -> Reply:
    return filled_in(evening.lobby.seating.with_another_bot(request.intent.value))


def remove_bot(evening: Evening, request: Request) -> Reply:
    if not (seating := evening.lobby.seating).bots:
        return [say(line("setup.no_bot_to_remove")), PROMPT]
    return filled_in(seating.with_bots(seating.bots - 1))


def start(evening: Evening, request: Request) -> Reply:
    seating = evening.lobby.seating
    if seating.game is None or evening.lobby.stage != "bots":
        return [PROMPT]
    if seating.first_up:
        return []
    begin = Begin(seating.game, seating.seats(evening.home.settings.bot_strength))
    has_declined = evening.offers_practice and not request.one_of_several
    return [Replan(replace(seating, needs_no_teaching=True)), begin] if has_declined else [begin]


def pause(evening: Evening, request: Request) -> Reply:
    """Set-up waits anyway, so "hang on, we're finding chairs" need not put the host to sleep."""
    is_loose = request.intent.loose and not evening.dialogue.paused
    return [say(line("setup.take_your_time"))] if is_loose else flow.pause(evening, request)


def yes(evening: Evening, request: Request) -> Reply:
    lobby = evening.lobby
    if lobby.stage == "game" and lobby.offers:
        return resume(evening, request)
    if evening.offers_practice and not request.one_of_several:
        return [replace(request, intent=Intent("practise"))]
    if lobby.question == "ask_names_again":
        return same_players(evening, request)
    if lobby.question in HOW_MANY_BOTS:
        return filled_in(lobby.seating.with_another_bot())
    is_ready = lobby.question == "ask_start" and not request.one_of_several
    return start(evening, request) if is_ready else [PROMPT]


def no(evening: Evening, request: Request) -> Reply:
    seating, question = evening.lobby.seating, evening.lobby.question
    if evening.offers_practice and not request.one_of_several:
        declined: Reply = [Replan(replace(seating, needs_no_teaching=True)), PROMPT]
        return start(evening, request) if question == "ask_start" else declined
    if question == "ask_names_again":
        return [Replan(replace(seating, offered=())), PROMPT]
    if question in ("ask_who_else", "ask_who_not"):
        return [Replan(replace(seating, head_count=None)), PROMPT]
    is_ready = evening.lobby.is_ready and not request.one_of_several
    return [say(line("setup.help_bots"))] if is_ready else [PROMPT]


def resume(evening: Evening, request: Request) -> Reply:
    if evening.dialogue.paused:
        return [Trigger.RESUMED, PROMPT]
    game = request.intent.slots.get("game")
    offers = [one for one in evening.lobby.offers if game in (None, one.save.header.game)]
    number = _count(request.intent.value)
    if not 1 <= number <= len(offers):
        raise RefusalError(line("setup.no_such_game"))
    return [Reopen(offers[number - 1].path)]


def _could_be_a_team(seating: Seating, people: Collection[str]) -> bool:
    return 1 < len(people) < len(seating.people) and set(people) <= set(seating.in_no_team)


def _is_a_bot(evening: Evening, name: str) -> bool:
    table = evening.lobby.seating.table(evening.home.settings.bot_strength)
    return names.find(name, table.members(*table.bots)) is not None


def _seated(evening: Evening, given: str) -> str:
    if (name := names.find(given, evening.people)) is None:
        raise RefusalError(line("setup.not_seated", name=given))
    return name


def _count(digits: str | None) -> int:
    return round(float(digits or 1))
