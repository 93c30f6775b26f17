"""Help with words: clues, spellings and meanings."""

from host.games.events import ClueTaken
from host.games.table import CLUES, Table
from host.lines import Line, line
from host.phrasebook import RefusalError, phrases
from host.session.conversation import Conversation, Said
from host.text import fold, letters_of

_ARTICLES = ("a", "an", "the")


def wants_a_clue(conversation: Conversation, said: Said) -> bool:
    """A hint is a clue while there is something to think of, and afterwards the answer."""
    match = conversation.match
    if match is None or "clue" not in said.intent.slots or conversation.paused:
        return False
    return match.game.puzzle(match.state, match.services("clue")) is not None


def clue(conversation: Conversation, said: Said) -> None:
    """It is no move: no clock restarts, and on a phone nobody else hears it."""
    match = conversation.playing
    table, puzzle = match.state.table, match.game.puzzle(match.state, match.services("clue"))
    if puzzle is None or conversation.paused:
        raise RefusalError(line("family.no_puzzle"))
    seat = _asker(table, said)
    is_free = seat is not None and table.is_child(seat)
    if not is_free and not CLUES.of(table.rules):
        raise RefusalError(line("family.clues_off"))
    conversation.say(*conversation.coach.clue(puzzle, seat), event="clue")
    if puzzle.answers and not is_free and match.history.sets_record:
        match.record([ClueTaken()], by_player=False)
        conversation.say(line("family.no_record"))


def _asker(table: Table, said: Said) -> int | None:
    """Where there is no telling, a child has the benefit of the doubt."""
    seat = table.find(said.name or said.attribution.name)
    likeliest = table.humans if len(table.humans) == 1 else filter(table.is_child, table.humans)
    return next(iter(likeliest), None) if seat is None else seat


def spell_word(conversation: Conversation, said: Said) -> None:
    words = [word for word in _word_meant(conversation, said).split() if letters_of(word)]
    conversation.say(*(line("session.spelled", word=word) for word in words))


def has_letter(conversation: Conversation, said: Said) -> None:
    word, letter = _word_meant(conversation, said), said.intent.slots["letter"]
    key = "session.has_letter" if letter in letters_of(word) else "session.lacks_letter"
    conversation.say(line(key, word=word, letter=letter), event="has_letter")


def define(conversation: Conversation, said: Said) -> None:
    """A phrase that has no meaning of its own is taken a word at a time."""
    phrase = _word_meant(conversation, said)
    parts = [word for word in phrase.split() if len(word) > len("the")][-2:]
    whole = _definition(conversation, phrase)
    found = [whole] if whole else filter(None, (_definition(conversation, one) for one in parts))
    conversation.say(*[*found] or [line("session.undefined", word=phrase)])


def _definition(conversation: Conversation, word: str) -> Line | None:
    match, glossary = conversation.match, phrases("glossary")
    meaning = glossary.get(fold(word)) or glossary.get(fold(word).removesuffix("s"))
    topic = match.game.topic(match.state) if match else ""
    meaning = meaning or conversation.home.referee.define(word, topic)
    return line("session.defined", word=word, meaning=meaning.rstrip(".")) if meaning else None


def _word_meant(conversation: Conversation, said: Said) -> str:
    match = conversation.match
    word = said.intent.value or conversation.announcer.last_term
    word = word or (match.game.last_word(match.state) if match else None)
    if not word or not letters_of(word):
        raise RefusalError(line("session.which_word"))
    first, _, rest = word.partition(" ")
    return rest if rest and fold(first) in _ARTICLES else word
