"""Score fusion: three sources made into one set of probabilities.

Whisper reads the sound twice, after different prompts, as each prompt helps with what it names and
misleads otherwise. The spotter hears through noise, but knows few words. A reading's score is a
weighted sum of what each makes of it, and a bonus if it means something now.
"""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from host import understanding
from host.english import pronunciation
from host.recognition.transcript import Hypothesis
from host.recognition.whisper.beam_search import words_of
from host.recognition.whisper.spotter import NO_LABEL, NOISE
from host.understanding.meaning import Context

WEIGHTS = Path(__file__).with_name("fusion.json")
"""For each kind of moment, a weight for each piece of evidence: `python -m training fusion`."""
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
    weights = _weights()[understanding.expects(context)]
    facts = (evidence(each, context) for each in found)
    scores = np.array([sum(weights[name] * row[name] for name in row) for row in facts])
    chances = np.exp(scores - np.logaddexp.reduce(scores))
    weighed = [Hypothesis(r.text, float(p)) for r, p in zip(found, chances, strict=True) if r.text]
    return sorted(weighed, key=lambda each: -each.probability)


def candidates(decodings: Decodings, context: Context) -> list[Candidate]:
    """All that any source named, after an empty one for whatever none of them thought of."""
    spotted = decodings.spotted
    labels = tuple(label for label in spotted if label not in NO_LABEL)
    unlabelled = sum(spotted[each] for each in spotted if each in NO_LABEL)
    free = understanding.expects(context) == "word"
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


def evidence(candidate: Candidate, context: Context) -> dict[str, float]:
    intent = understanding.match(candidate.text, context)
    meant = intent.name != "none"
    lone_letter = len(candidate.label or "") == 1
    agreed = (candidate.first + candidate.second) / 2
    return {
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


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS.read_text(encoding="utf-8")))


def _is_misspelled(text: str, context: Context) -> bool:
    names = words_of(" ".join(context.players)).split()
    return not all(
        pronunciation.in_dictionary(word) or word in names for word in words_of(text).split()
    )


def _label_of(text: str, labels: tuple[str, ...]) -> str | None:
    """The spotter's name for these words, however they are spelled: "B" for "Bee."."""
    if text in labels:
        return text
    known, words = _by_sound(labels), words_of(text)
    if any(map(str.isdigit, words)):
        return None  # Digits have no pronunciation, so "1 D" would pass for "D".
    return next(
        (known[sound] for sound in pronunciation.pronunciations(words) if sound in known), None
    )


@cache
def _by_sound(labels: tuple[str, ...]) -> dict[pronunciation.Phonemes, str]:
    return {
        sound: label
        for label in labels
        for spelling in (label, label.replace("Z", "zed"))
        for sound in pronunciation.pronunciations(words_of(spelling))
        if not (label.endswith("A") and sound[-1] == "AH")  # The article is not the letter.
    }
