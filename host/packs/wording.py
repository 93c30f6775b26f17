"""What the words of a line tell, where a file's layout leaves its meaning open."""

import re
from collections.abc import Container, Iterator

from host.english import lexicon, wordnet
from host.english.text import fold
from host.packs.pack import label_key

_LABEL_OPENING = re.compile(r"(?:an?|some(?:thing|one|where)|things?)\s", re.IGNORECASE)
_TITLE_WORD = re.compile(r"\b(?:categories|nonchalant|wordhost)\b|\bpack\b(?! \D)", re.IGNORECASE)
_OCCASION = re.compile(
    r"\s(?:night|evening|day|eve|party|quiz|game|list|edition|reunion|20\d\d)\W*$", re.IGNORECASE
)
_AFTER_THE_HEAD = re.compile(r" (?:of|in|on|at|from|for|with|that|which|who|you|we|by|to) .*")
_CLAUSE = re.compile(r"(?:and|or|but|not|like|such as|with|without|which|that|who|except)\s")
_SECTION = re.compile(
    r"^(?:round|part|level|section|card|set|for) \S+$|\b(?:picks|ideas|ones|topics|rounds?)$|'s$"
)
_MANY_KINDS = 20
_BRACKETS = re.compile(r"(.+?)\s*[(\[]([^()\[\]]+)[)\]]\.?")
_EXAMPLES = re.compile(r"(?:e\.? ?g\b\.?|like\b|such as\b|for (?:example|instance))[\s,:]*", re.I)
_CONDITION = re.compile(
    r"(?:not?|any|only|except|but|in|on|from|with|without|must|can|either|past|first|last)\b", re.I
)
_TAILING_OFF = re.compile(r"(?:\s+(?:etc\.?|and so on\.?)|\.{3}|\u2026)$", re.IGNORECASE)
_ABBREVIATION = re.compile(r"(?:\b(?:\w|jr|sr|inc|co|ltd|bros|st|mrs?|dr|etc)|\.\w+)\.$", re.I)
_LAST_TWO = re.compile(r"(.+?) (?:and|or|&) (.+)")
_SERVED_TOGETHER = re.compile(
    r"food|dish|meal|drink|flavou?r|sandwich|dessert|snack|breakfast|lunch|dinner|filling|topping",
    re.IGNORECASE,
)


def looks_like_label(text: str, known: Container[str]) -> bool:
    """Beyond doubt: "a fruit", or the name of a shipped category."""
    return bool(_LABEL_OPENING.match(text)) or label_key(text) in known


def may_be_label(text: str, known: Container[str], under: str = "") -> bool:
    """A plural usually is one, though not "peas" under "Vegetables"."""
    return (looks_like_label(text, known) or _is_plural(text)) and not is_kind_of(text, under)


def looks_like_title(text: str) -> bool:
    return bool(_TITLE_WORD.search(text)) and not _LABEL_OPENING.match(text)


def names_an_occasion(text: str) -> bool:
    """As a title may, and as a category may too: "Family game night", "Bonfire Night"."""
    return bool(_OCCASION.search(text)) and not _LABEL_OPENING.match(text)


def is_kind_of(answer: str, label: str) -> bool:
    """Whether WordNet has the answer under any noun of the label."""
    words = _words(label)
    kinds = {sense.key for word in (*words, " ".join(words[-2:])) for sense in _nouns(word)}
    above = (wordnet.ancestors(sense) for sense in _nouns(" ".join(_words(answer))))
    return any(steps and key in kinds for found in above for key, steps in found.items())


def is_name_for(answer: str, label: str) -> bool:
    """Whether it names one place or person, and the label asks for such."""
    topics = {sense.topic for sense in _nouns(_head(label))} - {"Tops"}
    return _is_name(answer) and wordnet.senses(fold(answer), "n")[0].topic in topics


def is_a_subject(text: str) -> bool:
    """Such as "History" or "Animal", which is likelier a category than an answer."""
    for sense in wordnet.senses(fold(text), "n")[:1]:
        broad = len(sense.related(*wordnet.NARROWER)) >= _MANY_KINDS
        return broad or (sense.topic == "cognition" and not sense.is_individual)
    return False


def names_a_section(text: str) -> bool:
    """Of a list of categories: "Easy", "Round 2", "Ada's picks"."""
    return describes(text) or bool(_SECTION.search(fold(text)))


def _is_name(text: str) -> bool:
    """Of one person or place."""
    senses = wordnet.senses(fold(text), "n")
    return bool(senses) and senses[0].is_individual


def is_set_phrase(text: str) -> bool:
    """Such as "fish and chips"."""
    return wordnet.has(" ".join(_words(text)), "n")


def describes(word: str) -> bool:
    """Whether a word is more often an adjective than a noun."""
    word = fold(word).strip()
    if not wordnet.has(word, "a"):
        return False
    uses = wordnet.uses(word).items()
    return sum(count * ((part == "a") - (part == "n")) for (part, _), count in uses) >= 0


def is_one_phrase(line: str) -> bool:
    """Whether its commas are a sentence's, as in "a big, scary animal", and part no cells."""
    first, *rest = (_words(part) for part in line.split(", "))
    if not (first and rest and all(rest)) or line.count(",") > len(rest) or '"' in line:
        return False
    opens = bool(_LABEL_OPENING.match(line.lstrip()))
    if describes(first[-1]):
        if first[0] in ("a", "an") and len(first) == 2 and len(rest[-1]) > 1:
            return True
        runs_on = all(describes(part[0]) for part in rest) and len(rest[-1]) > 1
        if runs_on and (opens or len(first) == 1):
            return True
    phrases = [" ".join(part) for part in rest]
    if _CLAUSE.match(phrases[0]):
        return True
    if opens:
        return "or" in rest[-1]
    listed = re.split(" (?:and|or) ", phrases[-1])
    return len(listed) > 1 and all(
        may_be_label(part, (), under=" ".join(first)) for part in (*phrases[:-1], *listed)
    )


def _is_plural(text: str) -> bool:
    head = _head(text)
    if head == "people":
        return True
    return not _is_name(text) and not head.endswith("ss") and any(_singulars(head))


def _head(text: str) -> str:
    return _AFTER_THE_HEAD.sub("", " ".join(_words(text))).rpartition(" ")[2]


def _nouns(text: str) -> Iterator[wordnet.Sense]:
    for form in (text, *_singulars(text)):
        yield from wordnet.senses(form, "n")


def _singulars(word: str) -> Iterator[str]:
    return (stem for stem in lexicon.stems(word, "n") if wordnet.has(stem, "n"))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['-][^\W_]+)*", fold(text))


def split_brackets(label: str) -> tuple[str, str]:
    """The label, and the answers that its brackets hold. A condition stays in the label."""
    if not (found := _BRACKETS.fullmatch(label)):
        return label, ""
    bare, inside = found.groups()
    if examples := _EXAMPLES.match(inside):
        return bare, f"{inside[examples.end() :]}."
    parts = [part.strip() for part in re.split("[,;]", inside)]
    if any(is_kind_of(part, bare) for part in parts) and not any(map(_CONDITION.match, parts)):
        return bare, inside
    is_list = len(parts) > 1 and not any(map(_CONDITION.match, parts))
    return (bare, inside) if is_list and not all(map(describes, parts)) else (label, "")


def with_last_parted(label: str, answers: list[str]) -> list[str]:
    """At the end of a sentence "pear and plum" is two answers, but "fish and chips" is one."""
    if not answers:
        return answers
    *others, last = answers
    bare = _TAILING_OFF.sub("", last)
    if not _ABBREVIATION.search(bare):
        bare = bare.removesuffix(".")
    if others and (after_comma := re.match(r"(?:and|or|&) (.+)", bare)):
        return [*others, after_comma[1]]
    if pair := last_two(bare):
        members = all(is_kind_of(one, label) for one in pair) and not _SERVED_TOGETHER.search(label)
        if members or (bare != last and not any(map(_LAST_TWO.match, others))):
            return [*others, *pair]
    return [*others, bare]


def last_two(answer: str) -> tuple[str, ...]:
    """The two answers that this one may be."""
    found = _LAST_TWO.fullmatch(answer)
    if not found or "," in answer or found[2].startswith("the ") or is_set_phrase(answer):
        return ()
    return found.groups()
