"""`wordhost packs`: list, check or add category packs."""

import argparse
import sys
from collections.abc import Sequence

from host.cli.upgrade import upgrade_home
from host.english.text import printable
from host.errors import HostError
from host.packs import DEFAULT_PACK, pack_names
from host.packs.ambiguity import Ambiguity, never_guess
from host.packs.installed import add_pack, added_files, filled, own_categories
from host.packs.layout import ENOUGH, answers_left
from host.packs.pack import CARDS, PLACES, Category
from host.system import paths

_ANSWERS_SHOWN = 3
_NOTES_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="show the packs that can be played by name (the default)")
    check = actions.add_parser("check", help="show how a pack file is read, or what is wrong")
    check.add_argument("file", metavar="FILE", help="a pack's name, or a file")
    check.set_defaults(run=_check)
    add = actions.add_parser("add", help="keep a pack file's categories, to be played by name")
    add.add_argument("file", metavar="FILE", help="a text, CSV, JSON or Excel file")
    add.add_argument("--name", help="default: the file's name")
    add.add_argument("--replace", action="store_true", help="overwrite your pack of that name")
    add.set_defaults(run=_add)


def run(arguments: argparse.Namespace) -> None:
    """Lists them, which is the default action."""
    added = added_files()
    for name in pack_names():
        try:
            status = f"{_count(len(own_categories(name)[1]))}."
        except HostError as error:
            status = f"cannot be played. {error}"
        else:
            status += " The default." if name == DEFAULT_PACK else ""
            status += f" Yours, in {added[name]}." if name in added else ""
        print(printable(f"{name}: {status}"))


class _Doubts:
    """Asks about what a file leaves open, if anyone is there, and notes what is only usual."""

    def __init__(self, may_ask: bool) -> None:
        self._may_ask = may_ask
        self._for_all: dict[str, str] = {}
        self._noted: list[Ambiguity] = []

    def __call__(self, doubt: Ambiguity) -> str:
        if doubt.usual is None and self._may_ask:
            return self._for_all.get(doubt.kind) or self._ask(doubt)
        if doubt.sign != "# sole":  # One comment above a plain list is no news.
            self._noted.append(doubt)
        return never_guess(doubt)

    def _ask(self, doubt: Ambiguity) -> str:
        readings = doubt.readings()
        keys = {str(number): key for number, key in enumerate(readings, start=1)}
        print(printable(f'Line {doubt.line}: what is "{doubt.text[:80]}"?'))
        for number, key in keys.items():
            print(printable(f"{number}: {readings[key]}"))
        while True:
            try:
                typed = input('Type its number, and "all" after it for every line like this: ')
            except EOFError as error:
                raise HostError("There was no answer, so nothing was added.") from error
            if key := keys.get(typed.casefold().replace("all", "").strip(" .,"), ""):
                self._for_all |= {doubt.kind: key} if "all" in typed.casefold() else {}
                return key

    def show(self) -> None:
        for doubt in self._noted[:_NOTES_SHOWN]:
            taken = doubt.readings()[never_guess(doubt)]
            print(printable(f"Line {doubt.line}: {doubt}. It is read as {taken}."), file=sys.stderr)
        if self._noted[_NOTES_SHOWN:]:
            print(f"There are {len(self._noted)} such lines in all.", file=sys.stderr)


def _check(arguments: argparse.Namespace) -> None:
    doubts = _Doubts(may_ask=False)
    _show(*own_categories(arguments.file, doubts))
    doubts.show()


def _add(arguments: argparse.Namespace) -> None:
    on_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    doubts = _Doubts(may_ask=on_terminal)
    name = add_pack(arguments.file, arguments.name, arguments.replace, doubts).stem
    upgrade_home(paths.home())  # Marks a new home, so that no later file in it is guessed at.
    own = own_categories(name)[1]
    if on_terminal:
        _show(name, own)
    doubts.show()
    print(f"Added {name}, with {_count(len(own))}. Play it with: wordhost play --pack {name}")


def _show(name: str, own: Sequence[Category]) -> None:
    print(f"{name} can be played. It has {_count(len(own))}.")
    if len(own) > PLACES:
        print(*map(_describe, own), sep="\n")
        print(f"Each game deals {PLACES} of them: those that you have not seen lately.")
        return
    places = {
        category: (card, item)
        for card, items in zip(CARDS, filled(own), strict=True)
        for item, category in enumerate(items, start=1)
    }
    for category in own:
        card, item = places[category]
        left = len(answers_left(category, card))
        tight = left < min(len(category.answers), ENOUGH)
        warning = f" Only {left} with {card} out." if tight else ""
        print(f"Round {item}, card {card}: {_describe(category)}{warning}")
    if len(own) < PLACES:
        print(f"The {DEFAULT_PACK} pack fills the other places.")


def _describe(category: Category) -> str:
    label = f"{category.label} (surname)" if category.surnames else category.label
    if not (total := len(category.answers)):
        return f"{label}. No answers listed."
    more = f" and {total - _ANSWERS_SHOWN} more" if total > _ANSWERS_SHOWN else ""
    return f"{label}. Answers: {', '.join(category.answers[:_ANSWERS_SHOWN])}{more}."


def _count(categories: int) -> str:
    return "1 category" if categories == 1 else f"{categories} categories"
