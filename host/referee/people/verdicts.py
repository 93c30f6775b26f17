"""Rulings on whether a name is that of someone well known."""

from host.lines import line
from host.referee.lexicon import dictionary, forms, tokens
from host.referee.people import famous
from host.referee.verdict import Verdict


def on_name(name: str, spoken: bool) -> Verdict:
    """A yes has the name as our lists spell it."""
    shorter = " ".join(tokens.without_honours(tokens.words_of(name)))
    listed = famous.is_famous(name, spoken) or famous.is_famous(shorter, spoken)
    if listed is None and _is_in_wordnet(shorter):
        listed = name
    if listed:
        return Verdict("yes", "meaning", line("referee.famous", name=listed), listed)
    return Verdict("unsure", "meaning", line("referee.unknown_name", name=name), name, known=False)


def _is_in_wordnet(name: str) -> bool:
    """WordNet also has gods, saints and characters; only real people's entries give dates."""
    return " " in name and any(
        sense.is_individual and sense.topic == "person" and _has_dates(sense.definition)
        for sense in dictionary.nouns(forms.plain(name))
    )


def _has_dates(definition: str) -> bool:
    return definition.endswith(")") and any(map(str.isdigit, definition.rpartition("(")[2]))
