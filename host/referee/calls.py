"""Rulings on a Noggin call: the letters, then the words, then what they mean."""

from functools import lru_cache
from itertools import islice

from host.lines import line
from host.referee import letters
from host.referee.categories import homophones
from host.referee.encoder import SentenceEncoder
from host.referee.lexicon import dictionary, forms, tokens
from host.referee.links import descriptions, linking
from host.referee.people import famous
from host.referee.verdict import Verdict

_BEST_FIRST = {"yes": 0, "unsure": 1, "no": 2}
_MOST_READINGS = 4


@lru_cache(maxsize=4096)
def rule(
    answer: str, action: str, prompt: str, spoken: bool, encoder: SentenceEncoder | None
) -> Verdict:
    if action == "initials":
        return _rule_on_name(" ".join(tokens.without_carriers(answer)), prompt, spoken)
    words = tokens.called(answer, letters.ANSWER_WORDS[action])
    words = _with_compounds(words, letters.ANSWER_WORDS[action], spoken)
    verdict = _rule_on_words(words, action, prompt, encoder)
    if not spoken or verdict.verdict == "yes" or len(words) != letters.ANSWER_WORDS[action]:
        return verdict
    readings = homophones.real_readings(words)
    fitting = (one for one in readings if letters.fits(action, prompt, " ".join(one)))
    others = (_rule_on_words(one, action, prompt, encoder) for one in fitting)
    return min([verdict, *islice(others, _MOST_READINGS)], key=_merit)


def _merit(verdict: Verdict) -> tuple[int, bool, bool]:
    return _BEST_FIRST[verdict.verdict], not verdict.known, verdict.check == "letters"


def _with_compounds(words: list[str], wanted: int, spoken: bool) -> list[str]:
    """Joins "ice cream" as one side of a pair, and a "rain bow" that a recognizer has split."""
    for at in range(len(words) - 1 if wanted < len(words) <= 2 * wanted else 0):
        closed, hyphenated = words[at] + words[at + 1], f"{words[at]}-{words[at + 1]}"
        if spoken and dictionary.is_word(closed):
            joined = closed
        elif (spoken or wanted == 2) and dictionary.meanings(forms.plain(hyphenated)):
            joined = hyphenated
        else:
            continue
        return _with_compounds([*words[:at], joined, *words[at + 2 :]], wanted, spoken)
    return words


def repeat_key(answer: str) -> str:
    return " ".join(sorted(map(forms.key, tokens.called(answer, 1))))


def _rule_on_words(
    words: list[str], action: str, prompt: str, encoder: SentenceEncoder | None
) -> Verdict:
    answer = " ".join(words)
    if breach := letters.breach(action, prompt, answer):
        return Verdict("no", "letters", breach, answer)
    for word in words:
        if not _is_known(word, alone=len(words) == 1):
            return Verdict("unsure", "word", line("referee.unknown_word", word=word), answer, False)
    if len(words) == 1:
        if dictionary.standing(answer) == "name":
            return Verdict("unsure", "word", line("referee.only_a_name", word=answer), answer)
        return Verdict("yes", "word", line("referee.good_word", word=answer), answer)
    first, second = words
    if forms.key(first) == forms.key(second):
        return Verdict("no", "meaning", line("referee.same_word"), answer)
    if action == "describe":
        return descriptions.rule(first, second, encoder)
    return linking.rule(first, second, action == "association", encoder)


def _is_known(word: str, alone: bool) -> bool:
    """Any two words can be hyphenated to fit a card, so a lone compound must be a listed one."""
    if alone:
        return dictionary.standing(word) != "unknown"
    return dictionary.is_known(word)


def _rule_on_name(name: str, prompt: str, spoken: bool) -> Verdict:
    words = tokens.words_of(name)
    shorter = " ".join(tokens.without_honours(words))
    listed = famous.is_famous(name, spoken) or famous.is_famous(shorter, spoken)
    if listed is None and _is_in_wordnet(shorter):
        listed = name
    # A recognizer may write "Kate Blanchett"; the list knows how she spells it.
    judged = listed if spoken and listed and letters.fits("initials", prompt, listed) else name
    if breach := letters.breach("initials", prompt, judged):
        return Verdict("no", "letters", breach, name)
    if listed:
        return Verdict("yes", "meaning", line("referee.famous", name=listed), judged)
    return Verdict("unsure", "meaning", line("referee.unknown_name", name=name), name, False)


def _is_in_wordnet(name: str) -> bool:
    """WordNet also has gods, saints and characters; only real people's entries give dates."""
    return " " in name and any(
        sense.is_individual and sense.topic == "person" and _has_dates(sense.definition)
        for sense in dictionary.nouns(forms.plain(name))
    )


def _has_dates(definition: str) -> bool:
    return definition.endswith(")") and any(map(str.isdigit, definition.rpartition("(")[2]))
