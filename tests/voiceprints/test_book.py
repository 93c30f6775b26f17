import json
import pickle

import numpy as np
import pytest

from host.errors import HostError
from host.policy import Attribution
from host.voiceprints import VoiceBook, Voiceprint
from host.voiceprints.encoder import read_arrays
from host.voiceprints.printing import installed_printer, pitch_profile
from tests.support.voiceprints import ONLOOKERS, SENTENCES, SPEAKERS, teach, voiceprint

pytestmark = pytest.mark.slow

CALLS = "Purple pencil!", "Angry horse!", "Umbrella!"


@pytest.fixture
def book(tmp_path):
    book = VoiceBook(tmp_path / "voices.json")
    teach(book, *SPEAKERS)
    return book


def test_four_voices_are_told_apart_on_words_that_they_have_not_said(book):
    named = {
        (n, c): Attribution(book.chances(voiceprint(n, c), SPEAKERS)).name
        for n in SPEAKERS
        for c in CALLS
    }
    assert all(found in (name, None) for (name, _), found in named.items())
    assert sum(found is not None for found in named.values()) >= 9


def test_most_calls_by_onlookers_who_sound_like_the_players_get_no_name(book):
    """They share the players' synthesisers, so they are more alike than people are."""
    calls = [voiceprint(name, text) for name in ONLOOKERS for text in CALLS]
    named = [call for call in calls if Attribution(book.chances(call, SPEAKERS)).name]
    assert len(named) <= 0.3 * len(calls)


def test_a_voice_that_is_not_known_is_not_given_to_one_that_is():
    book = VoiceBook()
    teach(book, "Ada")
    found = Attribution(book.chances(voiceprint("Ben", CALLS[2]), ["Ada", "Ben"]))
    assert found.name is None
    assert found.rules_out("Ada")
    assert not found.rules_out("Ben")


def test_one_voice_under_two_names_is_neither(book):
    book.rename("Ada", "Twin")
    assert Attribution(book.chances(voiceprint("Ada", CALLS[0]), ["Ada", "Twin"])).name is None


def test_only_those_at_the_table_are_named(book):
    assert Attribution(book.chances(voiceprint("Ada", CALLS[0]), ["Ben", "Cleo"])).name is None


def test_nothing_is_written_until_asked_and_then_it_lasts(book, tmp_path):
    path = tmp_path / "voices.json"
    assert list(tmp_path.iterdir()) == []
    book.remember(["Ada", "Ben"])
    book.remember(["Cleo"])
    assert sorted(json.loads(path.read_text())["voices"]) == ["ada", "ben", "cleo"]
    assert (
        Attribution(VoiceBook(path).chances(voiceprint("Ben", CALLS[0]), ["ADA", "BEN"])).name
        == "BEN"
    )
    book.forget()
    assert list(tmp_path.iterdir()) == []
    assert not book.knows("Ada")


def test_a_file_of_the_first_version_names_its_voices(tmp_path):
    path = tmp_path / "voices.json"
    means = {n: np.mean([voiceprint(n, text).values for text in SENTENCES], 0) for n in SPEAKERS}
    voices = {n.lower(): {"values": mean.tolist(), "weight": 6.0} for n, mean in means.items()}
    path.write_text(json.dumps({"version": 1, "voices": voices}))
    assert {len(mean) for mean in means.values()} == {917}
    book = VoiceBook(path)
    for name in SPEAKERS:
        call = voiceprint(name, "Here is my answer, everybody.")
        assert Attribution(book.chances(call, SPEAKERS)).name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "damaged"),
        ("[]", "damaged"),
        ('{"voices": {"ada": {"values": [1], "weight": 3}}}', "damaged"),
        ('{"version": 2}', "newer"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_not_written_over(tmp_path, text, cause):
    path = tmp_path / "voices.json"
    path.write_text(text)
    book = VoiceBook(path)
    assert cause in book.problems[0]
    teach(book, "Ada")
    with pytest.raises(HostError, match=cause):
        book.remember(["Ada"])
    assert path.read_text() == text


@pytest.mark.parametrize("hertz", [90, 210, 340])
def test_the_median_pitch(hertz):
    sawtooth = (np.arange(8000) * hertz / 16_000 % 1 - 0.5).astype(np.float32)
    assert 2 ** pitch_profile(sawtooth)[-1] == pytest.approx(hertz, rel=0.03)


@pytest.mark.parametrize("samples", [np.zeros(4000), np.ones(200), np.eye(1, 9000, 8999)[0]])
def test_any_sound_has_a_finite_voiceprint(samples):
    found = installed_printer().voiceprint(samples.astype(np.float32))
    assert isinstance(found, Voiceprint)
    assert np.isfinite(found.values).all()


def test_a_checkpoint_can_name_no_code(tmp_path):
    (tmp_path / "model.pt").write_bytes(pickle.dumps(print))
    with pytest.raises(pickle.UnpicklingError, match="print"):
        read_arrays(tmp_path / "model.pt", "model_state")
