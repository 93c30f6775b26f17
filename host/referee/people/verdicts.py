"""Rulings on whether a name is that of someone well known."""

from host.english import names
from host.phrasing.lines import line
from host.referee.lexicon import dictionary, forms, tokens
from host.referee.people import famous
from host.referee.verdict import Verdict


def on_name(name: str, spoken: bool) -> Verdict:
    """A yes has the name as our lists spell it."""
    titled = tokens.without_carriers(name)
    untitled = names.without_titles(titled)
    shorter = (titled, untitled, names.without_suffix(untitled))
    listed = famous.is_famous(name, spoken)
    if listed is None and any(_is_in_wordnet(" ".join(one)) for one in shorter):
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
