"""People from stories and cartoons, whom a child knows better than anyone real."""

from host.english import pronunciation
from host.english.spoken import usual
from host.english.text import letters_of
from host.referee.data_files import entries, once


def find(name: str, spoken: bool = False) -> str | None:
    """The listed spelling."""
    exact = _by_spelling().get(letters_of(usual(name)))
    if exact or not spoken:
        return exact
    alike = (one for one in _by_spelling().values() if len(one.split()) == len(name.split()))
    return next(
        (one for one in alike if pronunciation.distance(one.lower(), name.lower()) == 0), None
    )


def with_initials(letters: str) -> tuple[str, ...]:
    """In either order, the best known first."""
    wanted = sorted(letters_of(letters))
    return tuple(
        name
        for name in _by_spelling().values()
        if sorted(letters_of(name[0] + name.split()[-1][0])) == wanted
    )


@once
def _by_spelling() -> dict[str, str]:
    listed = (name for _, names in entries("characters.txt") for name in names)
    return {letters_of(usual(name)): name for name in listed}
