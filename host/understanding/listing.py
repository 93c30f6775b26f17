"""A request that is an item in a list of names, which would be seated or lost with them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from host.understanding.active_grammar import ActiveGrammar
from host.understanding.matching import best_match
from host.understanding.meaning import EVEN, Acts, Intent
from host.understanding.review import reviewed
from host.understanding.utterance import Utterance


def with_what_is_listed(acts: Acts, said: Utterance, active: ActiveGrammar) -> Acts:
    """If these acts miss the bot in "Ada, a bot and Ben", the names are read again without it."""

    def is_an_item(intent: Intent) -> bool:
        traits = active.grammar.traits_of(said.context.game, intent.name)
        return traits.among_names and intent.chance > EVEN

    if active.phase_name != "setup" or any(map(is_an_item, acts)):
        return acts
    for item, rest in _items(said):
        match = best_match(item, active, free=False)
        if match and is_an_item(match.intent()) and (names := _names(rest, active)):
            return (*names, match.intent())
    return acts


def _items(said: Utterance) -> Iterator[tuple[Utterance, Utterance]]:
    """Each one with the "and" before it, and the list without it."""
    words, joiners = said.words, said.language.joiners
    cuts = [at for at in range(1, len(words)) if said.pause_at(at) or said.keys[at] in joiners]
    for start, end in pairwise([0, *cuts, len(words)]) if cuts else ():
        rest = words[:start] + words[end:]
        item, rest = (one[one[0].key in joiners :] for one in (words[start:end], rest))
        if item and rest:
            yield replace(said, words=item), replace(said, words=rest)


def _names(said: Utterance, active: ActiveGrammar) -> Acts:
    match = best_match(said, active)
    acts = reviewed(match, said, active) if match else ()
    traits = (active.grammar.traits_of(said.context.game, one.name) for one in acts)
    return acts if all(one.everyone_named for one in traits) else ()
