"""Help with words: clues, spellings and meanings."""

from host.dialogue.commands import answers
from host.dialogue.evening import Evening
from host.dialogue.replies import Record, Reply, Request, say
from host.english import spoken
from host.english.text import fold, letters_of
from host.games.events import ClueTaken
from host.games.table import CLUES, Table
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError, phrases

_ARTICLES = ("a", "an", "the")


def wants_a_clue(evening: Evening, request: Request) -> bool:
    """A hint is a clue while there is something to think of, and afterwards the answer."""
    match = evening.match
    if match is None or "clue" not in request.intent.slots or evening.dialogue.paused:
        return False
    return match.game.puzzle(match.state, match.services("clue")) is not None


def clue(evening: Evening, request: Request) -> Reply:
    """It is no move: no clock restarts, and on a phone nobody else hears it."""
    match = evening.playing
    table, puzzle = match.state.table, match.game.puzzle(match.state, match.services("clue"))
    if puzzle is None or evening.dialogue.paused:
        raise RefusalError(line("family.no_puzzle"))
    seat = _asker(table, request)
    is_free = seat is not None and table.is_child(seat)
    if not is_free and not CLUES.of(table.rules):
        raise RefusalError(line("family.clues_off"))
    told = say(*evening.coach.clue(puzzle, seat), event="clue")
    if is_free or not puzzle.answers or not match.history.sets_record:
        return [told]
    return [told, Record([ClueTaken()], by_player=False, quiet=True), say(line("family.no_record"))]


def _asker(table: Table, request: Request) -> int | None:
    """Where there is no telling, a child has the benefit of the doubt."""
    seat = table.find(
        request.intent.slots.get("player") or request.name or request.attribution.name
    )
    likeliest = table.humans if len(table.humans) == 1 else filter(table.is_child, table.humans)
    return next(iter(likeliest), None) if seat is None else seat


def spell_word(evening: Evening, request: Request) -> Reply:
    words = filter(letters_of, spoken.usual(_word_meant(evening, request)).split())
    return [say(*(line("session.spelled", word=word) for word in words))]


def has_letter(evening: Evening, request: Request) -> Reply:
    word, letter = spoken.usual(_word_meant(evening, request)), request.intent.slots["letter"]
    key = "session.has_letter" if letter in letters_of(word) else "session.lacks_letter"
    return [say(line(key, word=word, letter=letter), event="has_letter")]


def define(evening: Evening, request: Request) -> Reply:
    """A phrase that has no meaning of its own is taken a word at a time."""
    phrase, match = _word_meant(evening, request), evening.match
    is_an_answer = match and fold(phrase) == fold(match.game.last_word(match.state) or "")
    if not is_an_answer and (own := answers.of_term(evening, phrase)):
        return answers.told(own)
    parts = [word for word in phrase.split() if len(word) > len("the")][-2:]
    whole = _definition(evening, phrase)
    found = [whole] if whole else filter(None, (_definition(evening, one) for one in parts))
    return [say(*[*found] or [line("session.undefined", word=phrase)])]


def _definition(evening: Evening, word: str) -> Line | None:
    match, glossary = evening.match, phrases("glossary")
    meaning = glossary.get(fold(word)) or glossary.get(fold(word).removesuffix("s"))
    topic = match.game.topic(match.state) if match else ""
    meaning = meaning or evening.home.referee.define(word, topic)
    return line("session.defined", word=word, meaning=meaning.rstrip(".")) if meaning else None


def _word_meant(evening: Evening, request: Request) -> str:
    match = evening.match
    word = request.intent.value or evening.announcer.last_term
    word = word or (match.game.last_word(match.state) if match else None)
    if not word or not letters_of(word):
        raise RefusalError(line("session.which_word"))
    first, _, rest = word.partition(" ")
    return rest if rest and fold(first) in _ARTICLES else word
