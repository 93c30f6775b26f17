"""Each letter, in each form that the phrasebook has, through the phonemisers of both engines."""

import json
import re
import subprocess
import sys

import pytest

from host import models
from host.english.text import ALPHABET
from host.phrasing import phrasebook
from host.phrasing.lines import line
from host.synthesis.voice import sentences
from host.synthesis.voice_choice import VoiceChooser

# The International Phonetic Alphabet without stress or length, in any of the voices' accents.
AY = "e\u026a?"
EYE = "a\u026a"
NAMES = {
    "A": AY, "B": "bi", "C": "si", "D": "di", "E": "i", "F": "ɛf", "G": "dʒi", "H": f"{AY}tʃ",
    "I": EYE, "J": f"dʒ{AY}", "K": f"k{AY}", "L": "ɛl", "M": "ɛm", "N": "ɛn", "O": "(əʊ|oʊ?)",
    "P": "pi", "Q": "kj[uʉ]", "R": "[\u0251a][ɹr]?", "S": "ɛs", "T": "ti", "U": "j[uʉ]", "V": "vi",
    "W": "dʌbəlj[uʉ]", "X": "ɛks", "Y": f"w{EYE}", "Z": "z(ɛd|i)",
}  # fmt: skip
# A frame, and its words as spoken: "?" is the letter and "x" any other word.
FRAMES = {
    "{one:letter}.": "?",
    "{one:letter} goes now.": "? x x",
    "Ben covers {one:letter} next.": "x x ? x",
    "Mango needs {one:letter}.": "x x ?",
    "{three:letters} leave.": "? ? x ? x",
    "Spelled {three:spell}.": "x ? ? ?",
    "Ben holds {three:card} now.": "x x ? ? ? x",
}
# Initialised twice in a process, Piper's eSpeak reads its phonemes from freed memory, and other
# tests speak with Piper. So it gets a process of its own, as it does in the host.
PIPER = """
import json, sys
from piper.phonemize_espeak import EspeakPhonemizer
phonemiser = EspeakPhonemizer()
texts = json.load(sys.stdin)
print(json.dumps(["".join(phonemiser.phonemize(sys.argv[1], text)[0]) for text in texts]))
"""
ESPEAK = VoiceChooser({"driver": "espeak", "default": "gmw/en", "voices": []})
ACCENTS = sorted({ESPEAK.choice(number).voice_id.split("+")[0] for number in range(9)})


@pytest.fixture
def script(monkeypatch):
    """Every frame with every letter: the sentence that an engine gets, and the sounds wanted."""
    real = phrasebook.phrases
    frames = {str(number): frame for number, frame in enumerate(FRAMES)}
    monkeypatch.setattr(phrasebook, "phrases", lambda file: frames if file == "t" else real(file))
    book, script = phrasebook.Phrasebook(cue_words="never"), []
    for letter in ALPHABET:
        for number, shape in enumerate(FRAMES.values()):
            (sentence,) = sentences(
                book.word(line(f"t.{number}", one=letter, three=letter * 3)).spoken
            )
            # An accent may link a letter to a following vowel.
            words = [f"{NAMES[letter]}[ɹʲ]?" if word == "?" else r"\S+" for word in shape.split()]
            script.append((sentence, " ".join(words)))
    return script


def misspoken(script, transcriptions):
    plain = [" ".join(re.sub("[\u02c8\u02cc\u02d0.,]", "", one).split()) for one in transcriptions]
    pairs = zip(script, plain, strict=True)
    return [(text, said) for (text, wanted), said in pairs if not re.fullmatch(wanted, said)]


def by_espeak(accent, texts):
    command = ["espeak-ng", "-q", "--ipa", "-v", accent]
    text = "".join(f"{one}\nzoo zoo.\n" for one in texts)
    said = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return re.split(r"(?m)^ *z\S+ z\S+$", said.stdout)[:-1]


def by_piper(texts):
    (config,) = models.require("piper-ljspeech").glob("*.onnx.json")
    accent = json.loads(config.read_text(encoding="utf-8"))["espeak"]["voice"]
    command = [sys.executable, "-c", PIPER, accent]
    return json.loads(subprocess.check_output(command, input=json.dumps(texts), text=True))


@pytest.mark.slow
@pytest.mark.parametrize("accent", ACCENTS)
def test_espeak_names_every_letter(script, accent):
    assert misspoken(script, by_espeak(accent, [text for text, _ in script])) == []


def test_piper_names_every_letter(script):
    assert misspoken(script, by_piper([text for text, _ in script])) == []


def test_a_name_in_any_script_leaves_the_letters_after_it_alone():
    names = ["ᏣᎳᎩ", "ꦒꦩꦼꦭꦤ꧀", "Ꞌiolana", "Иван", "李明", "민수", "محمد", "राम", "😀"]
    texts = [text for name in names for text in sentences(f"{name} covers eigh and H.")]
    said = " ".join(by_piper(texts)).replace("\u02c8", "")
    assert len(re.findall(rf"kʌvəz {NAMES['A']} and {NAMES['H']}", said)) == len(names)


def test_a_bare_capital_a_would_be_caught():
    script = [("Ben covers A next.", rf"\S+ \S+ {NAMES['A']} \S+")]
    assert misspoken(script, by_espeak("gmw/en", ["Ben covers A next."]))
