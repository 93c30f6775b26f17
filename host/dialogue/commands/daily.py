"""Today's puzzle: for one player, and the same for everyone on that date."""

from dataclasses import replace

from host.dialogue import asking_who, names
from host.dialogue.commands import setup
from host.dialogue.evening import Evening
from host.dialogue.replies import Begin, Reopen, Replan, Reply, Request, confirm
from host.dialogue.seating import Seating, title
from host.games import all_games
from host.phrasing.lines import line
from host.phrasing.phrasebook import RefusalError
from host.storage.save_format import Header


def begin(evening: Evening, request: Request) -> Reply:
    game = request.intent.slots.get("game") or evening.game_name
    if evening.match is None and not (game and evening.people):
        seating = replace(evening.lobby.seating, game=game)
        return setup.first_up(seating, request, line("daily.gladly", "heard"))
    if all_games()[game or ""].daily is None:
        raise RefusalError(line("daily.none", game=title(game)))
    company = evening.company
    if request.intent.value or request.name or len(company.people) == 1:
        given = request.intent.value or request.name or company.people[0]
        return _begin(evening, replace(company, game=game), given)
    return [asking_who.question(request, line("daily.whose", names=company.people))]


def again(evening: Evening, request: Request) -> Reply:
    return _begin(evening, replace(evening.company, game=evening.game_name), evening.people[0])


def for_one(evening: Evening, request: Request) -> Reply:
    raise RefusalError(line("daily.for_one"))


def _begin(evening: Evening, company: Seating, given: str) -> Reply:
    """A try that was broken off is taken up, so that nobody starts afresh knowing the cards."""
    home, game, today = evening.home, all_games()[company.game or ""], evening.home.now().date()
    (name,) = company.as_seated([names.tidy(given)])

    def is_this_puzzle(header: Header) -> bool:
        is_theirs = header.table.own_seat(name) == 0
        return is_theirs and (header.game, header.daily) == (game.name, today)

    if evening.unfinished and is_this_puzzle(evening.playing.header):
        raise RefusalError(line("daily.under_way"))
    notes = [line("daily.second_try")] if home.records.has_tried(name, game.name, today) else []
    seats = Seating(game.name, (name,)).enough(game.min_seats).seats(home.settings.bot_strength)
    saved = home.saves.unfinished([]) if home.saves else ()
    begun = (Reopen(one.path) for one in saved if is_this_puzzle(one.save.header))
    start = Replan(company), next(begun, Begin(game.name, seats, notes, daily=True))
    if not evening.unfinished:
        return start
    key = "daily.ask_begin_unsaved" if evening.playing.save_fault else "daily.ask_begin"
    return [confirm(line(key), *start)]
