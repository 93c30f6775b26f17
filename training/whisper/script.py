"""What the synthetic speakers are given to say: each kind of line that a table has."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from spellchecker import SpellChecker

from host import understanding
from host.english import pronunciation
from host.english.text import ALPHABET
from host.phrasing.phrasebook import phrases
from host.understanding.grammar import shipped
from host.understanding.meaning import Context
from training.classifier.fillers import categories, filled, pick
from training.classifier.patterns import TALK, Pattern, patterns, phases_of
from training.classifier.tagging import unmarked

_COMMANDS = (
    *("yes", "no", "yes", "no", "stop", "start", "ready", "help", "repeat", "undo", "pause"),
    *("challenge", "challenge", "pass", "score", "hint", "nonchalant", "noggin", "host"),
)
_HESITATIONS = ("Um", "Um", "Er", "Erm", "Uh", "Hmm", "Ah", "Well", "So", "Okay", "Right", "Oh")
_ROUND_A_LETTER = (
    *("{um}, {letter}", "{um}, {letter}", "{um}, {cue}", "{letter}, please", "the letter {letter}"),
    *("{letter} as in {cue}", "{letter}, as in {cue}", "{letter} for {cue}", "{letter} for {word}"),
    *("{letter} as in {word}", "{letter}, {cue}", "I'll take {letter}", "{letter}, I think"),
)
_GRUNTS = ("Ha", "Ha ha", "Huh", "Mm", "Ooh", "Aw", "Ugh", "Aha", "Ow", "Oh", "Whoa", "Hey")
_REPLIES = ("Uh huh", "Mm hmm", "Yeah", "Yep", "Yup", "Nope", "Nah", "Okay", "Sure", "Correct")
UNFINISHED = ("unfinished", "hesitation")
_LONGEST = 12
_SAYABLE = re.compile(r"[A-Za-z][A-Za-z0-9 ,.!?'-]*")


@dataclass(frozen=True)
class ScriptLine:
    kind: str
    text: str
    """As the recogniser should write it."""
    phases: tuple[str, ...] = ()
    """Where it is said, if not wherever its kind is."""
    players: tuple[str, ...] = ()
    topic: str | None = None

    def as_spoken(self, dice: Random) -> str:
        """Spelled so that a voice says each letter's name, with a stop that gives it a tune."""
        text = re.sub(r"(?<=\b[A-Z])-(?=[A-Z]\b)", ", ", self.text)
        text = re.sub(r"(?<=[\w,] )A\b|\bA\b(?! [a-z])", "eigh", text)
        text = re.sub(r"\bZ\b", dice.choice(("zee", "zee", "zed")), text)
        if text.endswith("?"):
            return text
        return text + dice.choice(",,,." if self.kind in UNFINISHED else ".....!!!?,")


def lines(kind: str, count: int, dice: Random) -> list[ScriptLine]:
    found: list[ScriptLine] = []
    while len(found) < count:
        line = _WRITERS[kind](dice)
        text = re.sub(r"[.,! ]+$", "", line.text).replace("!", ".")
        if _SAYABLE.fullmatch(text):
            found.append(replace(line, kind=kind, text=text[0].upper() + text[1:]))
    return found


def moment(phase: str) -> Context:
    """A phase or question by its name alone, as the example sentences give it."""
    for game in understanding.games():
        if listening := shipped().phases_of(game).get(phase):
            asked_in = listening.question_of
            return Context(game, asked_in or phase, question=asked_in and phase)
    return Context("*", "*")


def names(count: int, dice: Random) -> tuple[str, ...]:
    kinds = dice.choices(("first_name", "relative", "new_name"), (6, 1, 3), k=count)
    return tuple(dict.fromkeys(filled([f"{{{kind}}}"], dice)[0] for kind in kinds))


def _letter(dice: Random) -> ScriptLine:
    return ScriptLine("", dice.choice(ALPHABET))


def _command(dice: Random) -> ScriptLine:
    """A few words that the templates know."""
    letter, phase = dice.choice(ALPHABET), dice.choice(phases_of(None))
    cue_word = phrases("alphabet")["cue_words"][letter]
    players, command = names(2, dice), dice.choice(_COMMANDS)
    choices = {
        ScriptLine("", command): 6,
        ScriptLine("", f"Host, {command}"): 1,
        ScriptLine("", cue_word, ("turn",)): 3,
        ScriptLine("", f"cover {cue_word}", ("turn",)): 1,
        ScriptLine("", f"cover {letter}", ("turn",)): 3,
        ScriptLine("", dice.choice(_short_phrases(phase, 1)), (phase,)): 2,
        ScriptLine("", dice.choice(_short_phrases(phase, 3)), (phase,)): 2,
        ScriptLine("", players[0], ("race", "race", "claim", "steal"), players): 2,
    }
    return dice.choices(list(choices), list(choices.values()))[0]


def _short_move(dice: Random) -> ScriptLine:
    """A letter with a word or two round it, or a reply."""
    if dice.random() < 0.2:
        return ScriptLine("", dice.choice(_REPLIES), ("readback", "yes_no", "vote"))
    letter, um = dice.choice(ALPHABET), dice.choice(_HESITATIONS)
    word = dice.choice(
        [one for one in _common_words() if one[0] == letter.lower()] or ["xylophone"]
    )
    cue = phrases("alphabet")["cue_words"][letter]
    text = dice.choice(_ROUND_A_LETTER).format(um=um, letter=letter, cue=cue, word=word)
    return ScriptLine("", text, ("turn",))


def _hesitation(dice: Random) -> ScriptLine:
    return ScriptLine("", dice.choice(_HESITATIONS))


def _grunt(dice: Random) -> ScriptLine:
    return ScriptLine("", dice.choice(_GRUNTS))


def _word(dice: Random) -> ScriptLine:
    luck, category = dice.random(), dice.choice(categories())
    if luck < 0.45:
        return ScriptLine("", dice.choice(category.answers), topic=category.label)
    if luck < 0.6:
        return ScriptLine("", dice.choice(_common_words()))
    [call], players = filled(["{call}"], dice), names(3, dice)
    if luck < 0.8:
        return ScriptLine("", call, ("race",))
    return ScriptLine("", f"{players[0]}, {call}", ("race",), players)


def _near_miss(dice: Random) -> ScriptLine:
    """A word that is a sound from a command or a letter, as "nose" is from "no"."""
    near = _one_sound_from(dice.choice(_COMMANDS if dice.random() < 0.7 else ALPHABET))
    return ScriptLine("", dice.choice(near or _common_words()))


def _exclamation(dice: Random) -> ScriptLine:
    if dice.random() < 0.4:
        return ScriptLine("", dice.choice(sorted(shipped().language.interjections)) + "?")
    return ScriptLine("", dice.choice(_exclamations()))


def _request(dice: Random) -> ScriptLine:
    return _sentence(False, dice)


def _talk(dice: Random) -> ScriptLine:
    return _sentence(True, dice)


def _unfinished(dice: Random) -> ScriptLine:
    """The start of a sentence, up to where somebody might stop to think: at a comma if any."""
    line = _sentence(dice.random() < 0.2, dice)
    if dice.random() < 0.2:
        line = replace(line, text=f"{pick('opener', dice)} {line.text[0].lower()}{line.text[1:]}")
    gaps = [found.start() for found in re.finditer(" ", line.text)][:7]
    commas = [at for at in gaps if line.text[at - 1] == ","]
    at = dice.choice(commas[:1] * len(gaps) + gaps or [0])
    return replace(line, text=line.text[:at])


def _sentence(talk: bool, dice: Random) -> ScriptLine:
    """Half are of one game, as its moves are what is said most."""
    pattern, players = dice.choice(_patterns(talk, dice.random() < 0.55)), names(4, dice)
    [text] = filled([pattern.text], dice, players, misheard=False)
    return ScriptLine(
        "", unmarked(text), pattern.phases, tuple(one for one in players if one in text)
    )


@cache
def _patterns(talk: bool, of_a_game: bool) -> list[Pattern]:
    short = (one for one in patterns(with_slips=False) if len(one.text.split()) <= _LONGEST)
    return [one for one in short if (one.label == TALK, bool(one.game)) == (talk, of_a_game)]


@cache
def _exclamations() -> list[str]:
    """The words that table talk has alone or before a comma, as often as it has them."""
    talk = (one.text for of_a_game in (True, False) for one in _patterns(True, of_a_game))
    return [found[0] for text in talk if (found := re.match(r"\w+(\?|(?=[,.!]))", text))]


@cache
def _short_phrases(phase: str, most: int) -> list[str]:
    return [
        one for one in understanding.phrases(moment(phase)) if one.count(" ") < most and one[1:]
    ]


@cache
def _common_words() -> list[str]:
    frequent = Counter(SpellChecker().word_frequency.dictionary).most_common(6000)
    return [
        word for word, _ in frequent if word[1:].isalpha() and pronunciation.in_dictionary(word)
    ]


@cache
def _one_sound_from(said: str) -> list[str]:
    most = 1 + (len(pronunciation.pronunciations(said)[0]) > 3)
    return [word for word in _common_words() if 0 < pronunciation.distance(word, said) <= most]


_WRITERS: Mapping[str, Callable[[Random], ScriptLine]] = {
    "letter": _letter,
    "command": _command,
    "word": _word,
    "near miss": _near_miss,
    "exclamation": _exclamation,
    "request": _request,
    "talk": _talk,
    "unfinished": _unfinished,
    "short move": _short_move,
    "hesitation": _hesitation,
    "grunt": _grunt,
}
KINDS = tuple(_WRITERS)
