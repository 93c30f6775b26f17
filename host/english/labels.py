"""Reading a category's label: "Things you find in a kitchen", "a kind of boat"."""

import re

from host.english import lexicon

_OPENING = re.compile(
    r"^(?:name )?(?:(?:an?|the|any|some) )?"
    r"(?:(?:kind|type|sort|example|variety|varietie|species)s? of (?:an? )?|words? for (?:an? )?)?"
    r"(?=.)"
)
_THINGS = frozenset({"thing", "something", "anything", "item", "object", "stuff"})
_FILLERS = frozenset(
    {"a", "an", "the", "of", "in", "at", "on", "that", "which", "is", "are", "you", "your", "can"}
    | {"might", "would", "youd", "find", "found", "see", "to", "piece"}
)
_WORDPLAY = re.compile(
    r"\b(rhym\w+|syllables?|vowels?|anagrams?|palindromes?|spel[lt]\w*|\w+[ -]letter(ed)? \w+"
    r"|(begin|start|end)\w* (with|in)|words? (that|with|containing|borrowed)"
    r"|not|never|no|without|except|cannot|\w+n't)\b"
)
_HAVE_TITLES = frozenset(
    {"film", "movie", "song", "album", "band", "novel", "show", "programme", "program", "series"}
    | {"brand", "company", "team", "club", "character", "superhero", "villain", "name", "surname"}
    | {"nickname", "musical", "opera", "play", "app", "website", "sitcom", "cartoon", "book"}
    | {"magazine", "newspaper", "pokemon", "celebrity", "title", "game"}
)
_QUALIFIER = re.compile(
    r" (?:of|in|at|on|for|from|with|by|to|that|who|which|you|used|made|found|worn|eaten) .*"
)
_RENOWN = re.compile(r"\b(famous|well[ -]known|celebrit\w+|histor\w+|real|living|dead)\b")
_A_STAR = re.compile(r"\b(pop|rock|film|movie|sports?|tv|tennis|football|hollywood) stars?\b")
_KIND_OF = re.compile(r"\b(kind|type|sort|word|name)s? (of|for)\b")
_ANYBODY = frozenset({"person", "someone", "somebody", "man", "woman", "figure", "child"})
_NO_SURNAME = frozenset(
    {"relative", "relation", "worker", "professional", "specialist", "member", "character"}
    | {"god", "goddess", "deity", "superhero", "villain", "hero", "princess", "witch", "wizard"}
    | {"monster", "creature"}
)
_ALSO_PEOPLE = frozenset({"celebrity", "youtuber", "influencer", "vlogger", "streamer", "queen"})
_SURNAME_MARK = re.compile(r"\s*\((?:sur|last )names?\)\s*$", re.IGNORECASE)
_NO_ARTICLE = ("some", "any", "one ")


def phrase(label: str) -> str:
    """The label less its opening words: "a kind of boat" gives "boat"."""
    return _OPENING.sub("", lexicon.plain(_SURNAME_MARK.sub("", label)))


def key(label: str) -> str:
    """The same for "kitchen items" and "something you might find in the kitchen"."""
    words = ["thing" if word in _THINGS else word for word in lexicon.singular_words(phrase(label))]
    return " ".join(sorted({word for word in words if word not in _FILLERS} or words))


def head(label: str) -> str:
    """The noun that the label is about: "instrument" in "a musical instrument with keys"."""
    words = _QUALIFIER.sub("", phrase(label)).split() or [""]
    return "thing" if words[0] in ("something", "anything") else lexicon.singular(words[-1])


def content_words(label: str) -> list[str]:
    return [
        word for word in key(label).split() if word not in ("thing", "or", "and", "with", "for")
    ]


def is_open(label: str) -> bool:
    """ "Something cold" takes in all sorts, where "a fruit" names one kind of thing."""
    return head(label) in _THINGS | {"place", "someone", "reason", "excuse", "gift", "present"}


def is_beyond_meaning(label: str) -> bool:
    """Whether it turns on spelling or on a "not", where likeness of meaning would mislead."""
    return bool(_WORDPLAY.search(phrase(label)))


def takes_titles(label: str) -> bool:
    """Any word at all may be the name of a film or a band."""
    return head(label) in _HAVE_TITLES


def is_of_people(label: str) -> bool:
    """Whether it asks for people by name: "a footballer", but not "a kind of doctor"."""
    plain = lexicon.plain(label)
    noun = head(label)
    if _A_STAR.search(plain):
        return True
    anybody = not _ANYBODY.isdisjoint((noun, plain.partition(" ")[0]))
    if _RENOWN.search(plain) and (anybody or _is_a_person(noun)):
        return True
    if _KIND_OF.search(plain) or noun in _ANYBODY | _NO_SURNAME or plain.startswith("some"):
        return False
    return _is_a_person(noun)


def _is_a_person(noun: str) -> bool:
    return noun in _ALSO_PEOPLE or any(one.topic == "person" for one in lexicon.nouns(noun)[:1])


def asks_for_surnames(label: str) -> bool:
    return bool(_SURNAME_MARK.search(label))


def with_article(label: str) -> str:
    noun = head(label)
    is_plural = any(word != noun == lexicon.singular(word) for word in label.split())
    if is_plural or label.startswith(_NO_ARTICLE):
        return label
    return f"{article(label)} {label}"


def article(label: str) -> str:
    return "an" if label[:1] in "aeiou" else "a"
