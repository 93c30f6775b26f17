"""What players mean. The sentences are data, in grammars/en/hear; see docs/grammar.md.

The grammar and its libraries load on first use, so that importing `meaning` costs nothing.
"""

from typing import TYPE_CHECKING, Literal

from host.understanding.meaning import Acts, Context, Intent

if TYPE_CHECKING:
    from host.understanding.active_grammar import ActiveGrammar
    from host.understanding.grammar import Grammar, IntentTraits, PhaseGrammar

__all__ = [
    "Context",
    "Intent",
    "acts",
    "collides",
    "expects",
    "games",
    "has_classifier",
    "listening",
    "match",
    "phases",
    "phrases",
    "traits",
    "understand",
    "vocabulary",
    "warm",
]


def acts(text: str, context: Context, typed: bool = False) -> Acts:
    """What the whole of `text` means at this moment. Typed text is not matched by sound."""
    from host.understanding.parsing import meaning_of

    return meaning_of(text, context, typed, _active(context))


def understand(text: str, context: Context, typed: bool = False) -> Intent:
    """The first of its acts."""
    return acts(text, context, typed)[0]


def match(text: str, context: Context) -> Intent:
    """What the templates alone make of spoken words. It is quick enough to ask of every guess."""
    from host.understanding.parsing import meaning_of

    return meaning_of(text, context, False, _active(context), classify=False)[0]


def phrases(context: Context) -> tuple[str, ...]:
    """Lower-case sentences that this moment allows, the plainest first."""
    from host.understanding import sampling

    return sampling.phrases(_active(context), context.players)


def vocabulary(context: Context) -> frozenset[str]:
    """Every word of this moment's templates and lists, and the players' names."""
    from host.understanding import sampling

    return sampling.vocabulary(_active(context), context.players)


def expects(context: Context) -> Literal["letter", "command", "word"]:
    """Whether bare letters are moves, only commands count, or free words are allowed."""
    phase = _active(context).phase
    needs_verb = context.strict and phase.question_of is None
    return "command" if phase.expects == "letter" and needs_verb else phase.expects


def has_classifier() -> bool:
    """Without its model, only the templates understand."""
    from host.understanding.classifier.network import installed_classifier

    return installed_classifier() is not None


def traits(game: str | None, intent: str) -> "IntentTraits":
    return _grammar().traits_of(game, intent)


def listening(context: Context) -> "PhaseGrammar":
    """What the grammar declares of this phase."""
    return _grammar().phases_of(context.game).get(context.phase) or _active(context).phase


def collides(name: str, game: str | None) -> str | None:
    """The letter or command that a player's name sounds like: "B" for Bea, "M" for Mike."""
    from host.understanding.parsing import collision

    known = game if game in games() else "*"
    own = [_grammar().phases[each] for each in games() if known in (each, "*")]
    letters = any(phase.expects == "letter" for each in own for phase in each.values())
    return collision(name, _active(Context(known, "*")), letters)


def games() -> tuple[str, ...]:
    """The games that have a grammar."""
    return _grammar().games


def phases(game: str | None) -> tuple[str, ...]:
    """The game's own phases, then those that every game has."""
    found = _grammar().phases_of(game)
    return tuple(name for name, phase in found.items() if phase.question_of is None)


def warm() -> None:
    """Load all that is needed now, so that the first utterance does not wait."""
    from host.english import pronunciation

    pronunciation.warm()
    understand("warming up", Context("*", "*"))


def _grammar() -> "Grammar":
    from host.understanding.grammar import shipped

    return shipped()


def _active(context: Context) -> "ActiveGrammar":
    from host.understanding.active_grammar import active_grammar

    return active_grammar(_grammar(), context)
