"""The grammar files, read into phases, slots and groups of templates."""

import re
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

import yaml

from host.errors import HostError
from host.system import paths
from host.understanding.language import Language
from host.understanding.meaning import Kind
from host.understanding.slots import READERS
from host.understanding.slots.slot import Slot
from host.understanding.templates import MAIN, Rules, Template, expand, parse_rules

VERSION = 1
Expected = Literal["letter", "command", "word"]


@dataclass(frozen=True)
class PhaseGrammar:
    expects: Expected = "command"
    speakers: Literal["first", "either", "set_off"] | None = None
    """Where a name may stand to say who spoke. `set_off` is first, and before a pause."""
    asleep: bool = False
    """Only speech addressed to the host, and groups that name this phase, count."""
    question_of: str | None = None
    traits: tuple[str, ...] = ()
    """Other names that it answers to, so that common groups need not name any game's phases."""


@dataclass(frozen=True)
class Gap:
    """A slot as a template has it: `{number:count}` is reported as `count`, `[{name}]` optional."""

    slot: str
    name: str
    optional: bool

    @classmethod
    def of(cls, text: str) -> "Gap":
        slot, _, name = text.strip("[{}]").partition(":")
        return cls(slot, name or MAIN, text.startswith("["))


@dataclass(frozen=True)
class IntentTraits:
    goes_on: Literal["name", "words", "list"] | None = None
    """What it ends in, if the speaker may pause and then add to it."""
    kind: Kind = "request"
    """How it is usually put."""
    reads: Mapping[str, Gap] = field(default_factory=dict)
    """Where the classifier found it: by the role of some words, the slot that reads them."""
    each: bool = False
    """With several names, it is one act for each."""
    about_players: bool = False
    """Its value is one or more names. With none, it is about whoever was named before it."""
    everyone_named: bool = False
    """A name that seems to be the speaker's is one of them: "Dev, Priya and Tom are playing"."""
    among_names: bool = False
    """It may be an item in a list of names: "Ada, a bot and Ben"."""
    one_side: bool = False
    """Its names play together, so "against" begins another act."""
    own_name: bool = False
    """Its value is a name, which may be the speaker's own."""
    judged: bool = False
    """Its value is ruled on, so words that may not be meant for one are only a guess."""
    outright: bool = False
    """A mistake costs much, so it is only a guess unless it is said in so many words."""


@dataclass(frozen=True, eq=False)
class TemplateGroup:
    """Templates that mean the same thing at the same moments. docs/grammar.md has the keys."""

    intent: str
    game: str | None
    rules: Rules = field(repr=False)
    say: tuple[str, ...]
    """With none, the group only says when the classifier may find its intent."""
    only_in: tuple[str, ...] = ()
    also_in: tuple[str, ...] = ()
    not_in: tuple[str, ...] = ()
    value: str | None = None
    slots: Mapping[str, str] = field(default_factory=dict)
    addressed: bool = False
    alone: bool = False
    bare: bool = False
    deliberate: bool = False
    firm: bool = False
    named: bool = False
    strict: bool = False
    any_game: bool = False

    @cached_property
    def templates(self) -> tuple[Template, ...]:
        return tuple(Template(text, self.rules) for text in self.say)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Reads yes, no, on and off as the words that they are."""


_Loader.add_constructor(
    "tag:yaml.org,2002:bool",
    lambda _, node: {"true": True, "false": False}.get(node.value, node.value),
)


class Grammar:
    """A folder of files: `common/*.yaml` for every game, and one file named after each game."""

    def __init__(self, folder: Path) -> None:
        games = sorted(folder.glob("*.yaml"))
        files = {path: _read(path) for path in [*games, *sorted(folder.glob("common/*.yaml"))]}
        self.games = tuple(path.stem for path in games)
        self.language = Language(next(f["language"] for f in files.values() if "language" in f))
        self.phases: dict[str | None, dict[str, PhaseGrammar]] = {
            game: {} for game in (None, *self.games)
        }
        self.groups: list[TemplateGroup] = []
        self._traits: dict[tuple[str | None, str], IntentTraits] = {}
        self._rules: Rules = {}
        self._slots: dict[str, dict[str, Any]] = {}
        # Groups come second, since they may use what any file declares.
        for step in (self._declare, self._add_groups):
            for path, file in files.items():
                try:
                    step(file, path.stem if path in games else None)
                except (TypeError, ValueError) as error:
                    raise HostError(f"The grammar {path} is faulty: {error}.") from error
        self.slots = {name: self._slot(name, **options) for name, options in self._slots.items()}

    def phases_of(self, game: str | None) -> dict[str, PhaseGrammar]:
        """The game's own phases, then those of every game."""
        own = self.phases.get(game, {})
        return own | {name: phase for name, phase in self.phases[None].items() if name not in own}

    def traits_of(self, game: str | None, intent: str, value: str | None = None) -> IntentTraits:
        """Any game's for `intent=value`; or else this game's, or the common ones."""
        keys = [
            *((one, f"{intent}={value}") for one in self.phases),
            (game, intent),
            (None, intent),
        ]
        return next((self._traits[key] for key in keys if key in self._traits), IntentTraits())

    def _declare(self, file: Mapping[str, Any], game: str | None) -> None:
        plain = self.language.written_out
        for name, options in file.get("phases", {}).items():
            self.phases[game][name] = PhaseGrammar(**_frozen(options))
        for intents, options in file.get("traits", {}).items():
            reads = {role: Gap.of(gap) for role, gap in options.get("reads", {}).items()}
            for intent in intents.split(", "):
                self._traits[game, intent] = IntentTraits(**options | {"reads": reads})
        rules = {name: plain(text) for name, text in file.get("rules", {}).items()}
        if taken := sorted(self._rules.keys() & rules.keys()):
            raise ValueError(f"another file has a rule <{taken[0]}>")
        self._rules.update(parse_rules(rules))
        for name, options in file.get("slots", {}).items():
            known = self._slots.get(name, {})
            choices = known.get("choices", {}) | options.get("choices", {})
            self._slots[name] = known | options | {"choices": choices}

    def _add_groups(self, file: Mapping[str, Any], game: str | None) -> None:
        for intent, groups in file.get("intents", {}).items():
            for options in groups:
                keys = _frozen(options)
                keys["say"] = tuple(map(self.language.written_out, keys.get("say", ())))
                group = TemplateGroup(intent, game, self._rules, only_in=keys.pop("in", ()), **keys)
                self._check(group)
                self.groups.append(group)

    def _check(self, group: TemplateGroup) -> None:
        """Templates are parsed when first needed, which would be a bad time to find a slip."""
        for text in group.say:
            if any(text.count(left) != text.count(right) for left, right in ("()", "[]")):
                raise ValueError(f"the brackets do not pair in {text}")
            if rules := set(re.findall(r"<(\w+)>", text)) - self._rules.keys():
                raise ValueError(f"there is no rule <{min(rules)}>")
            if slots := set(re.findall(r"\{(\w+)", text)) - self._slots.keys():
                raise ValueError(f"there is no slot {{{min(slots)}}}")
        known = [(name, *one.traits) for own in self.phases.values() for name, one in own.items()]
        if phases := set(group.only_in + group.also_in).difference(*known):
            raise ValueError(f"there is no phase {min(phases)}")

    def _slot(self, name: str, /, choices: Mapping[str, list[str]], **options: Any) -> Slot:
        if options.get("reader") not in READERS:
            raise HostError(f"The grammar's slot {{{name}}} needs a reader: {', '.join(READERS)}.")
        wordings = {
            keys: value
            for value, texts in choices.items()
            for text in texts
            for keys in expand(self.language.written_out(text))
        }
        units = {tuple(unit.split()): scale for unit, scale in options.pop("units", {}).items()}
        return Slot(choices=wordings, units=units, **_frozen(options))


_loading = threading.Lock()


def shipped() -> Grammar:
    """The English grammar. Threads that ask while it loads wait, and share the one copy."""
    with _loading:
        return _shipped()


@cache
def _shipped() -> Grammar:
    return Grammar(paths.shipped("grammars") / "en" / "hear")


def _read(path: Path) -> dict[str, Any]:
    try:
        file: dict[str, Any] = yaml.load(path.read_text(encoding="utf-8-sig"), _Loader)
    except yaml.YAMLError as error:
        raise HostError(f"The grammar {path} is not valid YAML: {error}.") from error
    if file.get("version") != VERSION:
        raise HostError(f"The grammar {path} is not of version {VERSION}, which this host reads.")
    return file


def _frozen(options: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(v) if isinstance(v, list) else v for key, v in options.items()}
