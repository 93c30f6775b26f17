"""Score fusion: three sources made into one set of probabilities.

Whisper reads the sound twice, after different prompts, as each prompt helps with what it names and
misleads otherwise. The spotter hears through noise, but knows few words. A reading's score is a
weighted sum of what each makes of it, and a bonus if it means something now.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from host import intents, sounds
from host.hearing.transcript import Hypothesis
from host.hearing.whisper.beam_search import words_of
from host.hearing.whisper.spotter import NO_LABEL, NOISE
from host.intents.meaning import Context

KINDS = "letter", "command", "word"
# A column for each kind of moment, as printed by benchmarks/hearing/calibrate.py.
WEIGHTS = {
    "first": (0.3, 0.29, 0.44),
    "second": (0.04, 0.22, 0.19),
    "either": (0.18, 0.19, 0.33),
    "spotted": (0.83, 0.75, 0.52),
    "letter": (3.88, -0.84, -0.01),
    "label": (2.05, 4.24, 2.82),
    "move": (0.75, -0.88, -0.47),
    "request": (2.15, 2.38, 1.87),
    "name": (0.0, 1.28, 2.11),
    "length": (0.13, -0.2, -0.69),
    "misspelled": (-0.35, 0.02, -1.45),
    "unheard": (4.66, 5.31, 6.17),
    "noise": (0.47, 0.63, 0.59),
    "clear_label": (-1.97, -1.76, -1.51),
    "clear_request": (1.87, 2.29, 1.72),
    "clear_other": (0.83, -0.01, -1.3),
}
_LEAST = 0.002
"""What a source is taken to allow a reading that it did not name."""
_LABELS_WEIGHED = 5


@dataclass(frozen=True)
class Decodings:
    first: Sequence[Hypothesis]
    second: Sequence[Hypothesis]
    spotted: Mapping[str, float]


@dataclass
class Candidate:
    text: str
    label: str | None = None
    """The spotter's name for it, if it has one."""
    spotted: float = 0.0
    first: float = 0.0
    second: float = 0.0
    noise: float = 0.0
    """For the empty one, the spotter's probability that it was no voice at all."""


def fuse(decodings: Decodings, context: Context) -> list[Hypothesis]:
    found = candidates(decodings, context)
    weights = [row[KINDS.index(intents.expects(context))] for row in WEIGHTS.values()]
    scores = np.array([evidence(each, context) for each in found]) @ weights
    chances = np.exp(scores - np.logaddexp.reduce(scores))
    weighed = [Hypothesis(r.text, float(p)) for r, p in zip(found, chances, strict=True) if r.text]
    return sorted(weighed, key=lambda each: -each.probability)


def candidates(decodings: Decodings, context: Context) -> list[Candidate]:
    """All that any source named, after an empty one for whatever none of them thought of."""
    spotted = decodings.spotted
    labels = tuple(label for label in spotted if label not in NO_LABEL)
    unlabelled = sum(spotted[each] for each in spotted if each in NO_LABEL)
    free = intents.expects(context) == "word"
    found = {"": Candidate("", spotted=unlabelled, noise=spotted[NOISE])}

    def candidate(text: str) -> Candidate:
        label = _label_of(text, labels)
        # A free word keeps its own spelling: "paws" is not "pause".
        spelled = text if free or not label else label
        new = Candidate(spelled, label, spotted[label] if label else unlabelled)
        return found.setdefault(words_of(spelled), new)

    for each in decodings.first:
        candidate(each.text).first += each.probability
    for each in decodings.second:
        candidate(each.text).second += each.probability
    named = {each.label for each in found.values()}
    for label in sorted(labels, key=lambda label: -spotted[label])[:_LABELS_WEIGHED]:
        if label not in named:
            candidate(label)
    return list(found.values())


def evidence(candidate: Candidate, context: Context) -> list[float]:
    """One number for each row of WEIGHTS."""
    intent = intents.match(candidate.text, context)
    meant = intent.name != "none"
    lone_letter = len(candidate.label or "") == 1
    agreed = (candidate.first + candidate.second) / 2
    facts = {
        "first": math.log(candidate.first + _LEAST),
        "second": math.log(candidate.second + _LEAST),
        "either": math.log(candidate.first + candidate.second + _LEAST),
        "spotted": math.log(candidate.spotted + _LEAST),
        "letter": meant and lone_letter,
        "label": meant and bool(candidate.label) and not lone_letter,
        "move": meant and " " in (candidate.label or ""),
        "request": meant and not candidate.label,
        "name": bool(intent.speaker) or intent.value in context.players,
        # The longer a sentence, the less likely it is to mean something by accident.
        "length": meant * min(candidate.text.count(" "), 2),
        "misspelled": _is_misspelled(candidate.text, context),
        "unheard": not candidate.text,
        "noise": math.log(candidate.noise + _LEAST) - math.log(_LEAST),
        # Logarithms tell the unlikely apart, but make too little of what both readings are sure of.
        "clear_label": agreed * (meant and bool(candidate.label)),
        "clear_request": agreed * (meant and not candidate.label),
        "clear_other": agreed * (not meant),
    }
    return [float(facts[name]) for name in WEIGHTS]


def _is_misspelled(text: str, context: Context) -> bool:
    names = words_of(" ".join(context.players)).split()
    return not all(sounds.in_dictionary(word) or word in names for word in words_of(text).split())


def _label_of(text: str, labels: tuple[str, ...]) -> str | None:
    """The spotter's name for these words, however they are spelled: "B" for "Bee."."""
    if text in labels:
        return text
    known, words = _by_sound(labels), words_of(text)
    if any(map(str.isdigit, words)):
        return None  # Digits have no pronunciation, so "1 D" would pass for "D".
    return next((known[sound] for sound in sounds.pronunciations(words) if sound in known), None)


@cache
def _by_sound(labels: tuple[str, ...]) -> dict[sounds.Phonemes, str]:
    return {
        sound: label
        for label in labels
        for spelling in (label, label.replace("Z", "zed"))
        for sound in sounds.pronunciations(words_of(spelling))
        if not (label.endswith("A") and sound[-1] == "AH")  # The article is not the letter.
    }
