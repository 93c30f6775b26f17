"""Is one word an adjective, the other a noun, and the pairing likely?"""

from host.phrasing.lines import line
from host.referee.encoder import SentenceEncoder
from host.referee.large import opinions
from host.referee.large.model import LargeModel
from host.referee.lexicon import dictionary, forms, spelling_lists
from host.referee.links import adjectives
from host.referee.logistic import Ruling, logistic_models
from host.referee.verdict import Verdict

_REASONS = {"yes": "referee.apt", "no": "referee.inapt", "unsure": "referee.doubtful_description"}
_GRAMMAR_WORD_COUNT = 20_000
"""A word this common that WordNet lacks is one like "because" or "those"."""


def rule(
    first: str, second: str, encoder: SentenceEncoder | None, large: LargeModel | None = None
) -> Verdict:
    answer = f"{first} {second}"
    orders = [
        (adjective, noun)
        for adjective, noun in ((first, second), (second, first))
        if _may_describe(forms.plain(adjective)) and _may_be_noun(forms.plain(noun))
    ]
    if not orders:
        return Verdict("no", "meaning", line("referee.no_description"), answer, guessed=True)
    orders.sort(key=lambda order: not _is_adjective(forms.plain(order[0])))
    for adjective, noun in orders:
        if adjectives.is_apt(forms.plain(adjective), dictionary.head(forms.plain(noun)), encoder):
            reason = line("referee.apt", adjective=adjective, noun=noun)
            return Verdict("yes", "meaning", reason, answer)
    adjective, noun = orders[0]
    ruling: Ruling = "unsure"
    # "Dog bone" is two nouns, which the large model would let through.
    if large and _is_adjective(forms.plain(adjective)):
        evidence = opinions.on_description(forms.plain(adjective), forms.plain(noun), large)
        ruling = logistic_models()[opinions.DESCRIPTION].rule(evidence)
    reason = line(_REASONS[ruling], adjective=adjective, noun=noun)
    return Verdict(ruling, "meaning", reason, answer, guessed=ruling != "unsure")


def _is_adjective(word: str) -> bool:
    is_participle = word.endswith(("ed", "ing", "en")) and forms.lemmas(word, "v")
    return bool(forms.lemmas(word, "a") or is_participle) or _is_undefined(word)


def _may_describe(word: str) -> bool:
    return _is_adjective(word) or _may_be_noun(word)


def _may_be_noun(word: str) -> bool:
    return bool(dictionary.nouns(dictionary.head(word))) or _is_undefined(word)


def _is_undefined(word: str) -> bool:
    """A real word that WordNet lacks may be any part of speech."""
    return not dictionary.meanings(word) and spelling_lists.count(word) < _GRAMMAR_WORD_COUNT
