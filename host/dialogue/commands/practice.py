"""Starting and leaving the practice round. It changes nothing of the game that it interrupts."""

from dataclasses import replace

from host.dialogue.commands import flow, preferences, setup
from host.dialogue.evening import Evening
from host.dialogue.replies import PROMPT, Practise, Record, Replan, Reply, Request, Trigger, say
from host.dialogue.seating import Seating, title
from host.games import all_games
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError
from host.understanding.meaning import Intent


def begin(evening: Evening, request: Request) -> Reply:
    """People practise one by one, so there are no teams, and a bot only if one is needed."""
    name, people = request.intent.slots.get("game") or evening.game_name, evening.real.people
    seating = replace(evening.lobby.seating, game=name)
    if evening.match is None and not (name and people):
        return setup.first_up(seating, request, line("practice.gladly", "heard"))
    game = all_games()[name or ""]
    if game.practice is None:
        raise RefusalError(line("practice.none", game=title(name)))
    if not people:
        raise RefusalError(line("practice.nobody"))
    seats = Seating(name, people).enough(game.min_seats).seats(evening.home.settings.bot_strength)
    chosen = [] if evening.match else [Replan(seating)]
    return [*chosen, Practise(game.name, seats)]


def end(evening: Evening, request: Request) -> Reply:
    """On to the real game. With no practice to end, the table wants only to hear less."""
    if evening.practice is None:
        return (setup.no if evening.offers_practice else flow.hush)(evening, request)
    real, game = evening.real, evening.playing.game.name
    if real.unfinished:
        return _put_away(evening)
    if real.match:
        return [Trigger.PRACTISED, replace(request, intent=Intent("choose_game", game))]
    seating = replace(real.lobby.seating, game=game, needs_no_teaching=True)
    start = replace(request, intent=Intent("start"))
    can_start = real.lobby.question == "ask_start"
    return [Trigger.PRACTISED, Replan(seating), start if can_start else PROMPT]


def hush(evening: Evening, request: Request) -> Reply:
    """ "Skip" goes further than "stop", where there is a practice to skip."""
    return (end if "skip" in request.intent.slots else flow.hush)(evening, request)


def not_ready(evening: Evening, request: Request) -> Reply:
    return [say(line("practice.not_ready"))]


def score(evening: Evening, request: Request) -> Reply:
    return [say(line("practice.no_score"), event="score")]


def afterwards(evening: Evening, request: Request) -> Reply:
    """A change of seats, rules or game would be lost with the practice, so that ends first."""
    return [*_put_away(evening), request]


def set_(evening: Evening, request: Request) -> Reply:
    reply = preferences.set_(evening, request)
    is_a_house_rule = any(isinstance(effect, Record | Replan) for effect in reply)
    return afterwards(evening, request) if is_a_house_rule else reply


def _put_away(evening: Evening) -> Reply:
    carry_on = [Request(Intent("resume"))] if evening.real.unfinished else []
    return [Trigger.PRACTISED, *carry_on]
