"""The part of the grammar that is listening in one phase of one game."""

from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache

from host.understanding.grammar import Grammar, PhaseGrammar, TemplateGroup
from host.understanding.meaning import Context
from host.understanding.slots import OPEN_ENDED
from host.understanding.templates import Template

ANY = "*"


@dataclass(frozen=True)
class ActiveTemplate:
    group: TemplateGroup
    template: Template
    addressed: bool
    """It counts only after "host"."""
    order: int


class ActiveGrammar:
    def __init__(
        self, grammar: Grammar, game: str | None, phase: str, question: str | None
    ) -> None:
        self.grammar = grammar
        phases = grammar.phases_of(game)
        questions = [name for name, each in phases.items() if each.question_of == phase]
        exact = phase if not questions else question if question in questions else questions[0]
        self.phase_name, self.phase = exact, phases.get(exact, PhaseGrammar())
        self._names = {phase, exact, *self.phase.traits}
        self._game = game
        self._groups = [group for group in grammar.groups if self._listens(group)]
        self.entries = list(self._entries())
        self._by_word: dict[str | None, list[ActiveTemplate]] = defaultdict(list)
        for entry in self.entries:
            needs = entry.template.needs
            for word in needs[0] if needs else [None]:
                self._by_word[word].append(entry)

    def candidates(self, words: Set[str]) -> Iterator[ActiveTemplate]:
        """The few templates that these words could match."""
        indexed = {e.order: e for word in (None, *words) for e in self._by_word.get(word, ())}
        for entry in indexed.values():
            template = entry.template
            if (template.slots or words <= template.words) and not any(
                map(words.isdisjoint, template.needs)
            ):
                yield entry

    @cached_property
    def slots(self) -> frozenset[str]:
        return frozenset().union(*(entry.template.slots for entry in self.entries))

    @cached_property
    def intents(self) -> dict[str, bool]:
        """Those that are listened for, each with whether it counts only after "host"."""
        found: dict[str, bool] = {}
        for group in self._groups:
            found[group.intent] = found.get(group.intent, True) and self._needs_host(group)
        return found

    @cached_property
    def strict_intents(self) -> frozenset[str]:
        """Those that a strict table wants to hear in so many words."""
        return frozenset(entry.group.intent for entry in self.entries if entry.group.strict)

    def _entries(self) -> Iterator[ActiveTemplate]:
        # Of two equal matches, the one written for this phase is meant.
        groups = sorted(self._groups, key=lambda group: (group.intent != "none", not group.only_in))
        if ANY in self._names:
            groups.sort(key=lambda group: bool(group.only_in))
        pairs = [(g, t) for g in groups for t in g.templates if self._is_command(g, t)]
        for order, (group, template) in enumerate(pairs):
            yield ActiveTemplate(group, template, self._needs_host(group), order)

    def _needs_host(self, group: TemplateGroup) -> bool:
        named = not self._names.isdisjoint(group.only_in + group.also_in)
        return group.addressed or (self.phase.asleep and not named)

    def _listens(self, group: TemplateGroup) -> bool:
        if group.game is not None and not group.any_game and self._game not in (group.game, ANY):
            return False
        if ANY in self._names:
            return group.intent not in ("none", "lead_in")
        if not self._names.isdisjoint(group.not_in):
            return False
        return not group.only_in or not self._names.isdisjoint(group.only_in)

    def _is_command(self, group: TemplateGroup, template: Template) -> bool:
        """Listening in every phase at once leaves out free answers, which would match anything."""
        if ANY not in self._names or not group.only_in:
            return True
        return all(self.grammar.slots[slot].reader not in OPEN_ENDED for slot in template.slots)


def active_grammar(grammar: Grammar, context: Context) -> ActiveGrammar:
    return _active(grammar, context.game, context.phase, context.question)


_active = lru_cache(maxsize=64)(ActiveGrammar)
