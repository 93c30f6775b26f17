"""A pack: the categories on the backs of the nine letter cards."""

from dataclasses import dataclass

CARDS = ("ABC", "DEF", "GHI", "JKL", "MNO", "PQR", "STU", "VWX", "YZ")
LIST_LENGTH = 9


@dataclass(frozen=True)
class Category:
    label: str
    """As the host says it: "a fruit"."""
    answers: tuple[str, ...] = ()
    """Known, family-safe members, the best known first."""
    surnames: bool = False
    """A name category: only the surname is checked."""


@dataclass(frozen=True)
class Pack:
    name: str
    lists: tuple[tuple[Category, ...], ...]
    """One list of `LIST_LENGTH` for each of `CARDS`, in that order."""
