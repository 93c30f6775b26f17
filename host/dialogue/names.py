"""Which names can be seated, and which the table should be warned about."""

from collections.abc import Iterable, Sequence

from host import understanding
from host.english import pronunciation
from host.english.text import fold, letters_of, printable
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import Phrasebook, RefusalError, phrases

MAX_NAME = 40


def checked(name: str, taken: Sequence[str]) -> str:
    """The name as it will be seated. Raises RefusalError."""
    if len(name) > 10 * MAX_NAME or len(name := printable(name)) > MAX_NAME:
        raise RefusalError(line("setup.long_name", limit=MAX_NAME))
    if not any(char.isalpha() for char in name):
        raise RefusalError(line("setup.empty_name"))
    if fold(name) in phrases("setup")["reserved_names"]:
        raise RefusalError(line("setup.reserved_name", name=name))
    if find(name, taken):
        raise RefusalError(line("setup.duplicate_name", name=name))
    return name


def find(name: str, among: Iterable[str]) -> str | None:
    """The same name as it is written there. Case, accents and apostrophes cannot be heard."""
    return next((one for one in among if _as_heard(one) == _as_heard(name)), None)


def _as_heard(name: str) -> str:
    return fold(name).replace("'", "").replace("-", " ")


def tidy(name: str) -> str:
    """A name that was heard or typed in lower case gets its capitals."""
    return name.strip().title() if name.islower() else name.strip()


def split(joined: str | None) -> list[str]:
    return [tidy(name) for name in (joined or "").split(",") if name.strip()]


def team_name(captain: str) -> str:
    return Phrasebook().word(line("table.team_name", name=captain)).shown


def bot_name(taken: Sequence[str]) -> str:
    """One that cannot be mistaken for anyone seated."""
    free = [name for name in phrases("setup")["bot_names"] if fold(name) not in map(fold, taken)]
    # Two letters are enough to keep them apart, and need no dictionary at launch.
    starts = {letters_of(name)[:2] for name in taken}
    return str(next((name for name in free if letters_of(name)[:2] not in starts), free[0]))


def warnings(new: Sequence[str], seated: Sequence[str], game: str) -> list[Line]:
    lines = []
    for place, name in enumerate(new):
        if twins := [
            one for one in (*seated, *new[:place]) if pronunciation.sound_alike(name, one)
        ]:
            lines.append(line("setup.sound_alike", name=name, other=twins[0]))
        if sound := understanding.collides(name, game):
            key = "setup.like_letter" if len(sound) == 1 else "setup.like_command"
            lines.append(line(key, name=name, sound=sound))
    return lines
