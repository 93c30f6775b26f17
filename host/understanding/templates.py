"""One sentence template. hassil parses and matches it; nothing else here knows hassil."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import hassil
from hassil.string_matcher import MatchContext, MatchSettings, match_expression

from host.understanding.language import Keys
from host.understanding.slots.slot import SlotValue

Rules = dict[str, hassil.Sentence]
Filled = list[tuple[str, SlotValue]]
"""Each slot that a match filled, by name, in the order spoken."""

MAIN = "value"
"""The slot that "{letter}" fills, where "{letter:instead}" names another."""


def parse_rules(rules: Mapping[str, str]) -> Rules:
    return {name: _parse(text) for name, text in rules.items()}


def expand(text: str) -> list[Keys]:
    """Every wording of a small template that has no slots and no rules."""
    return [
        tuple(each.split())
        for each in hassil.sample_expression(hassil.parse_sentence(text).expression)
    ]


class Template:
    def __init__(self, text: str, rules: Rules) -> None:
        self._rules = rules
        self._sentence = _parse(text)
        leaves = list(self._leaves(self._sentence.expression))
        chunks = (leaf.text for leaf in leaves if isinstance(leaf, hassil.TextChunk))
        self.words = frozenset(" ".join(chunks).split())
        self.slots = frozenset(
            leaf.list_name for leaf in leaves if isinstance(leaf, hassil.ListReference)
        )

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        """A sentence that matches has a word from each of these sets. The smallest is first."""
        return sorted(self._sentence.get_required_clauses(self._rules), key=len)

    def match(self, keys: Keys, readings: Mapping[str, Sequence[SlotValue]]) -> Iterator[Filled]:
        """Every way to match all of `keys`, given what each slot could be in this utterance."""
        lists: dict[str, hassil.SlotList] = {
            slot: hassil.TextSlotList(
                slot,
                [hassil.TextSlotValue(hassil.TextChunk(" ".join(r.keys)), r) for r in found],
            )
            for slot, found in readings.items()
        }
        settings = MatchSettings(slot_lists=lists, expansion_rules=self._rules)
        start = MatchContext(text=" ".join(keys) + " ")
        for end in match_expression(settings, start, self._sentence.expression):
            if not end.text.strip():
                yield [(entity.name, entity.value) for entity in end.entities]

    @cached_property
    def wordings(self) -> list[str]:
        """A few sentences, plainest first, that between them use each of the template's own
        alternatives. Slots are left in, as "{letter}"."""
        found = (" ".join(each.split()) for each in self._wordings(self._sentence.expression))
        return list(dict.fromkeys(found))

    def _wordings(self, expression: hassil.Expression) -> list[str]:
        if isinstance(expression, hassil.TextChunk):
            return [expression.text]
        if isinstance(expression, hassil.ListReference):
            return [f"{{{expression.list_name}}}"]
        if isinstance(expression, hassil.RuleReference):
            return self._wordings(self._rules[expression.rule_name].expression)[:2]
        assert isinstance(expression, hassil.Group)
        parts = [self._wordings(item) for item in expression.items]
        if isinstance(expression, hassil.Alternative):
            ways = [way for part in parts for way in part]
            return ["", *ways] if expression.is_optional else ways
        plainest = [part[0] for part in parts]
        return ["".join(plainest)] + [
            "".join([*plainest[:at], way, *plainest[at + 1 :]])
            for at, part in enumerate(parts)
            for way in part[1:]
        ]

    def _leaves(self, expression: hassil.Expression) -> Iterator[hassil.Expression]:
        waiting, seen = [expression], set()
        while waiting:
            each = waiting.pop()
            if isinstance(each, hassil.Group):
                waiting += each.items
            elif not isinstance(each, hassil.RuleReference):
                yield each
            elif each.rule_name not in seen:
                seen.add(each.rule_name)
                waiting.append(self._rules[each.rule_name].expression)


def _parse(text: str) -> hassil.Sentence:
    return hassil.parse_sentence(re.sub(r"\{(\w+)\}", rf"{{\1:{MAIN}}}", text))
