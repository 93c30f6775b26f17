"""The second stage: the acts in a sentence that matches no template, and how sure each is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from heapq import nlargest
from itertools import pairwise

from host.understanding.active_grammar import ActiveGrammar
from host.understanding.classifier.encoding import PLAYER, SPEAKER, TO, VALUE, intent_of
from host.understanding.classifier.network import Prediction, installed_classifier
from host.understanding.framing import without_wake_word
from host.understanding.grammar import Gap, Grammar, IntentTraits
from host.understanding.meaning import EVEN, NOT_UNDERSTOOD, TABLE_TALK, Acts, Doubt, Intent
from host.understanding.slots.slot import SlotValue
from host.understanding.tagged_slots import tagged_value
from host.understanding.templates import MAIN
from host.understanding.utterance import UNHEARD, Utterance

_LABELS_TRIED = 3
_TALK_IF_ADDRESSED = 0.2
"""After "host", or typed, table talk is this much less likely than it sounds."""
_TALK_IF_IT_FITS = 0.1
_OTHER_QUESTIONS = 0.5
"""How much they count for the likeliest one: the answer to a question nearby often serves."""
_DIRECTIONS = {"+": "more", "-": "less"}
"""The label for "less time" agrees with "five seconds less", and so counts for it."""
_WHO_SPOKE = Gap("name", SPEAKER, optional=True)
_NO_REQUEST = replace(TABLE_TALK, chance=0.0)


@dataclass(frozen=True)
class Classified:
    acts: Acts = (_NO_REQUEST,)
    """Each with its chance. Those that are less likely than not come last."""
    talk: float = 0.0
    """The probability that it was not meant for the host at all."""

    @property
    def intent(self) -> Intent:
        return self.acts[0]


@dataclass(frozen=True)
class _Guess:
    intent: Intent
    talk: float
    said: Utterance
    traits: IntentTraits


def classified(said: Utterance, active: ActiveGrammar, fewest_words: int = 2) -> Classified:
    """With no model, it finds nothing and doubts nothing."""
    said, addressed = without_wake_word(said)
    classifier = installed_classifier() if len(said.words) >= fewest_words else None
    if classifier is None:
        return Classified()
    predictions = classifier.predict(said, active.phase_name)
    sides = (side for one in predictions for side in _sides(one, active))
    guesses = [_likeliest(one, active, addressed) for one in sides]
    talk = min(guess.talk for guess in guesses)
    meant = [guess for guess in guesses if guess.talk < EVEN or guess.talk == talk]
    acts = dict.fromkeys(act for guess in _with_names(meant) for act in _one_each(guess))
    if all(act.name == NOT_UNDERSTOOD.name for act in acts) and not (addressed or said.typed):
        return Classified(talk=1.0)  # "Put the kettle on" is for somebody else.
    last = sorted(acts, key=lambda act: act.chance < EVEN or act.name == NOT_UNDERSTOOD.name)
    return Classified(tuple(last), talk)


def _sides(prediction: Prediction, active: ActiveGrammar) -> Iterator[Prediction]:
    """Those on either side of "against" are never one team, whatever the cuts say."""
    said, intent = (
        prediction.said,
        intent_of(max(prediction.labels, key=prediction.labels.__getitem__)),
    )
    one_side = active.grammar.traits_of(said.context.game, intent.name).one_side
    named = [at for at, tag in enumerate(prediction.roles[VALUE]) if one_side and tag > EVEN]
    between = range(named[0] + 1, named[-1]) if named else ()
    cuts = [at for at in between if said.keys[at] in said.language.against]
    for start, end in pairwise([0, *cuts, len(said.words)]):
        roles = {role: tags[start:end] for role, tags in prediction.roles.items()}
        yield replace(prediction, said=replace(said, words=said.words[start:end]), roles=roles)


def _likeliest(prediction: Prediction, active: ActiveGrammar, addressed: bool) -> _Guess:
    labels = prediction.labels
    listened = [label for label in labels if _is_listened_for(label, active, addressed)]
    guesses = (
        _guess(label, prediction, active, addressed)
        for label in nlargest(_LABELS_TRIED, listened, key=labels.__getitem__)
    )
    return max(guesses, key=lambda guess: guess.intent.chance)


def _is_listened_for(label: str, active: ActiveGrammar, addressed: bool) -> bool:
    name = intent_of(label).name
    known = name != TABLE_TALK.name and name in active.intents
    return name == NOT_UNDERSTOOD.name or (known and (addressed or not active.intents[name]))


def _guess(label: str, prediction: Prediction, active: ActiveGrammar, addressed: bool) -> _Guess:
    said, labels, intent = prediction.said, prediction.labels, intent_of(label)
    traits = active.grammar.traits_of(said.context.game, intent.name, intent.value)
    values, read = _slots(intent, traits, prediction, active)
    slots = {MAIN: intent.value or "", **intent.slots} | {n: v.value for n, v in values.items()}
    main = values.get(MAIN)
    chance, talk = labels[label], labels[TABLE_TALK.name]
    others = 1 - chance - talk
    talk *= _TALK_IF_ADDRESSED if addressed or said.typed else 1
    talk *= _TALK_IF_IT_FITS if main and main.fits and not said.context.easy_fit else 1
    total = chance + talk + others
    if direction := _DIRECTIONS.get(slots.get(TO, "")[:1]):
        chance += labels.get(f"{label} {TO}={direction}", 0.0)
    if traits.kind == "question":
        asked = sum(p for one, p in labels.items() if _asks(one, said.context.game, active.grammar))
        chance += _OTHER_QUESTIONS * (asked - chance)
    intent = Intent(
        intent.name,
        slots.pop(MAIN) or None,
        slots.pop(SPEAKER, None),
        slots,
        addressed=addressed,
        free=bool(main and main.free),
        loose=True,
        kind=traits.kind if prediction.kind == "aside" else prediction.kind,
        chance=read * chance / total,
    )
    # A word that was not made out may have been "don't".
    if any(value.mended for value in values.values()) or UNHEARD in said.keys:
        intent = intent.doubted(Doubt.WORDS)
    outright = addressed or said.typed
    if said.context.strict and intent.name in active.strict_intents and not outright:
        intent = intent.doubted(Doubt.TALK)
    return _Guess(intent, talk / total, said, traits)


@cache
def _asks(label: str, game: str | None, grammar: Grammar) -> bool:
    return grammar.traits_of(game, intent_of(label).name).kind == "question"


def _slots(
    intent: Intent, traits: IntentTraits, prediction: Prediction, active: ActiveGrammar
) -> tuple[dict[str, SlotValue], float]:
    """Those that the label leaves open, by name, and the chance that all were read rightly."""
    roles, gaps = dict(prediction.roles), {SPEAKER: _WHO_SPOKE, **traits.reads}
    if traits.everyone_named:
        roles[VALUE] = [*map(sum, zip(roles[VALUE], roles[SPEAKER], strict=True))]
    values, chance = {}, 1.0
    for role, gap in gaps.items():
        if gap.name in intent.slots or (gap.name == MAIN and intent.value):
            continue
        value, read = tagged_value(active.grammar.slots[gap.slot], prediction.said, roles[role])
        if value:
            values[gap.name] = value
        if gap is not _WHO_SPOKE:
            chance *= read if value or gap.optional else 0.0
    return values, chance


def _with_names(guesses: Sequence[_Guess]) -> Iterator[_Guess]:
    """An act that names nobody is about whoever was named before it: "Theo, who's eight"."""
    named: list[str] = []
    myself = speaker = player = before = None
    for guess in guesses:
        intent, said, language = guess.intent, guess.said, guess.said.language
        of_myself = said.has(language.first_person)
        if guess.traits.about_players and intent.value:
            named = intent.value.split(", ")
            myself = myself or (named[0] if of_myself else None)
            if guess.traits.everyone_named and myself in said.context.players:
                speaker = myself
        elif guess.traits.about_players and of_myself:
            intent = replace(intent, value=myself)
        elif guess.traits.about_players and not said.has(language.somebody_else):
            whom = named if guess.traits.each and said.has(language.several_people) else named[-1:]
            intent = replace(intent, value=", ".join(whom) or None)
        if PLAYER in guess.traits.reads and not (of_myself or said.has(language.somebody_else)):
            player = intent.slots.get(PLAYER) or (player if intent.name == before else None)
            intent = replace(intent, slots={**intent.slots, PLAYER: player}) if player else intent
        before = intent.name
        if SPEAKER not in guess.traits.reads:
            speaker = intent.speaker or speaker
            intent = replace(intent, speaker=speaker)
        yield replace(guess, intent=intent)


def _one_each(guess: _Guess) -> list[Intent]:
    """ "Ben and Cleo sit out" is two acts."""
    intent = guess.intent
    if not guess.traits.each:
        return [intent]
    if SPEAKER in guess.traits.reads and intent.speaker:
        return [replace(intent, speaker=name) for name in intent.speaker.split(", ")]
    return [replace(intent, value=name or None) for name in (intent.value or "").split(", ")]
