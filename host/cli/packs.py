"""`wordhost packs`: list, check or add category packs."""

import argparse
from collections.abc import Iterator, Sequence

from host.english.text import printable
from host.errors import HostError
from host.packs import DEFAULT_PACK, is_shipped, load_pack, pack_names
from host.packs.installed import add_pack, added_files, own_categories
from host.packs.layout import ENOUGH, answers_left
from host.packs.pack import CARDS, Category
from host.packs.reading import MAX_CATEGORIES
from host.packs.wording import last_two

_ANSWERS_SHOWN = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="show the packs that can be played by name (the default)")
    check = actions.add_parser("check", help="show how a pack file is read, or what is wrong")
    check.add_argument("file", metavar="FILE", help="a text, CSV or Excel file, or a pack's name")
    check.set_defaults(run=_check)
    add = actions.add_parser("add", help="keep a copy of a pack file, to be played by name")
    add.add_argument("file", metavar="FILE", help="a text, CSV or Excel file")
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


def _check(arguments: argparse.Namespace) -> None:
    name, own = own_categories(arguments.file)
    places = {
        category: (card, item)
        for card, items in zip(CARDS, load_pack(arguments.file).lists, strict=True)
        for item, category in enumerate(items, start=1)
    }
    print(f"{name} can be played. It has {_count(len(own))}.")
    for category in own:
        print(_describe(category, *places[category]))
    for doubt in () if is_shipped(arguments.file) else _doubts(own):
        print(doubt)
    if len(own) < MAX_CATEGORIES:
        print(f"The {DEFAULT_PACK} pack fills the other places.")


def _doubts(own: Sequence[Category]) -> Iterator[str]:
    """Where the file could be read in another way, and how to say which is meant."""
    first, *rest = own
    if rest and all(each.answers for each in rest) and not first.answers:
        yield f'If "{first.label}" is the title of the file, put a # before it.'
    for last in (each.answers[-1] for each in own if each.answers):
        if last_two(last):
            yield f'"{last}" is read as one answer. If it is two, put a comma between them.'


def _describe(category: Category, card: str, item: int) -> str:
    label = f"{category.label} (surname)" if category.surnames else category.label
    start = f"Round {item}, card {card}: {label}."
    total, left = len(category.answers), len(answers_left(category, card))
    if not total:
        return f"{start} No answers listed."
    more = f" and {total - _ANSWERS_SHOWN} more" if total > _ANSWERS_SHOWN else ""
    warning = f" Only {left} with {card} out." if left < min(total, ENOUGH) else ""
    return f"{start} Answers: {', '.join(category.answers[:_ANSWERS_SHOWN])}{more}.{warning}"


def _add(arguments: argparse.Namespace) -> None:
    path = add_pack(arguments.file, arguments.name, arguments.replace)
    count = _count(len(own_categories(path.stem)[1]))
    print(f"Added {path.stem}, with {count}. Play it with: wordhost play --pack {path.stem}")


def _count(categories: int) -> str:
    return "1 category" if categories == 1 else f"{categories} categories"
