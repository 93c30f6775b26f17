from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import numpy as np
import psutil
import pytest

from host.errors import HostError
from host.synthesis import Voice
from host.synthesis.voice import MAX_SENTENCE, SpeechCache, sentences
from host.system import paths
from tests.support.model_server import write_files

SENTENCE = "Round one is a fruit, and the rest are out."


@pytest.fixture(scope="module")
def voice():
    with Voice() as voice:
        yield voice


def loudness(samples):
    return float(np.sqrt(np.mean(samples**2)))


def timbre(sound):
    """The long-term spectrum below 4 kHz, in decibels about its mean."""
    frames = sound.samples[: len(sound.samples) // 1024 * 1024].reshape(-1, 1024)
    power = np.mean(np.abs(np.fft.rfft(frames * np.hanning(1024))) ** 2, axis=0)
    decibels = 10 * np.log10(power[3:186])
    return decibels - decibels.mean()


def test_speech_starts_at_once_and_nothing_is_printed(capfd):
    with Voice() as voice:
        sound = voice.render("Ada holds two.")
    assert 0.6 < sound.seconds < 2.5
    assert loudness(sound.samples[: sound.rate // 20]) > 0.01
    assert np.abs(sound.samples).max() <= 0.71
    assert capfd.readouterr() == ("", "")


def test_a_long_text_is_spoken_to_its_end(voice):
    one = voice.render(SENTENCE).seconds
    assert voice.render(SENTENCE.replace(".", ", ") * 12).seconds > 10 * one


def test_sentences_from_many_threads_are_all_whole(voice):
    # Each speed is new to the cache, though not to the ear.
    with ThreadPoolExecutor(4) as pool:
        sounds = pool.map(lambda n: voice.render(SENTENCE, speed=1 + n / 1e6), range(40))
    assert [sound.seconds for sound in sounds] == pytest.approx(
        [voice.render(SENTENCE).seconds] * 40, rel=0.03
    )


@pytest.mark.parametrize("name", ["standard", pytest.param("natural", marks=pytest.mark.slow)])
def test_speech_is_as_fast_as_the_setting(name):
    with Voice(name) as voice:
        for text in ("D, delta. Ben holds 3. Ada.", SENTENCE):
            usual = voice.render(text).seconds
            speeds = [0.5, 1.4, 2, 3]
            found = [usual / voice.render(text, speed=speed).seconds for speed in speeds]
            assert found == pytest.approx(speeds, rel=0.07)
        assert voice.fallback is None


def test_the_host_and_eight_bots_differ_in_timbre_but_not_in_loudness(voice):
    sounds = [voice.render(SENTENCE, number) for number in range(9)]
    again = voice.render(SENTENCE, speed=1.05)

    def apart(one, other):
        return loudness(timbre(one) - timbre(other))

    assert min(apart(*pair) for pair in combinations(sounds, 2)) > 3 > apart(sounds[0], again)
    levels = [loudness(sound.samples) for sound in sounds]
    assert max(levels) < 1.7 * min(levels)


@pytest.mark.parametrize("text", ["", "  ", "...", "\x00\x01", "[[]]"])
def test_nothing_to_say_is_no_sound(voice, text):
    assert voice.render(text).seconds == 0


def test_control_characters_neither_cut_the_text_nor_slow_later_speech(voice):
    usual = voice.render(SENTENCE).seconds
    assert voice.render(f"Ada\x00\x0150S {SENTENCE}").seconds > usual
    assert voice.render(SENTENCE, speed=1.001).seconds == pytest.approx(usual, rel=0.03)


def test_a_sentence_said_before_needs_no_engine():
    with Voice() as voice:
        first = voice.render("Ben holds three. Ada.")
    assert np.array_equal(voice.render("Ben holds three. Ada.").samples, first.samples)
    assert voice.render("Ada.").seconds > 0
    with pytest.raises(HostError, match="closed"):
        voice.render("Something new.")


def test_a_killed_engine_comes_back_and_closing_leaves_no_process():
    before = set(psutil.Process().children())
    with Voice() as voice:
        (engine,) = set(psutil.Process().children()) - before
        voice.render("One.")
        engine.kill()
        assert voice.render("Two.").seconds > 0.2
    assert set(psutil.Process().children()) <= before


def test_a_voice_can_be_chosen_by_name(voice):
    with Voice(voice.names()[-1].upper()) as chosen:
        assert not np.array_equal(chosen.render(SENTENCE).samples, voice.render(SENTENCE).samples)
        assert chosen.fallback is None


def speaks_instead(name):
    with Voice(name) as voice:
        assert voice.render("Hello.").seconds > 0.2
        return voice.fallback


def test_an_unknown_voice_falls_back():
    assert "no voice called Zaphod" in speaks_instead("Zaphod")


def test_the_natural_voice_falls_back_without_piper(monkeypatch):
    monkeypatch.setattr("host.synthesis.voice.find_spec", lambda _: None)
    assert "pip install piper-tts" in speaks_instead("natural")


@pytest.mark.slow
def test_the_natural_voice_falls_back_without_a_sound_model(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDHOST_MODELS", str(tmp_path))
    assert "needs its model" in speaks_instead("natural")
    files = dict.fromkeys(["en_US-ljspeech-medium.onnx", "en_US-ljspeech-medium.onnx.json"], b"?")
    write_files(paths.models() / "piper-ljspeech", files)
    assert "natural voice failed" in speaks_instead("natural")


@pytest.mark.slow
def test_the_natural_voice_is_pipers(voice):
    with Voice("natural") as natural:
        natural.render("\ufffd")
        usual = natural.render(SENTENCE)
        assert natural.fallback is None
    assert 1.5 < usual.seconds < 5
    assert loudness(timbre(usual) - timbre(voice.render(SENTENCE))) > 3


def test_the_sentence_unused_for_longest_makes_room():
    cache, sentence = SpeechCache(max_bytes=1000), np.ones(100, np.float32)
    cache.put("stock phrase", sentence)
    for number in range(50):
        cache.put(number, sentence)
        assert cache.get("stock phrase") is sentence
    assert [number for number in range(50) if cache.get(number) is not None] == [49]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("R is gone. Ben.", ["R is gone.", "Ben."]),
        ("Melon. Right? Good!", ["Melon.", "Right?", "Good!"]),
        ("T. ... M.", ["T.", "M."]),
        ("Mr. Bean has 2.5 points.", ["Mister Bean has 2.5 points."]),
        ("Zoë holds\ntwo", ["Zoë holds two"]),
        ("T.\nTeam Ada holds 2.", ["T.", "Team Ada holds 2."]),
        ("🙂", ["🙂"]),
    ],
)
def test_text_is_split_into_sentences(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<volume level="0"/>Ada', 'volume level equals"0"/ Ada'),
        ("[[volm 0]]Ada", "volm 0 Ada"),
        ("[\x00[h@'loU]\u200b]", "h at'loU"),
        ("\x0150SAda\x1b[2J", "50SAda 2J"),
        ("\\Vol=0\\Ada", "Vol equals 0 Ada"),
    ],
)
def test_no_engine_finds_a_command_in_a_players_text(text, expected):
    assert sentences(text) == [expected]


def test_an_endless_sentence_is_cut_between_words():
    pieces = sentences("melon " * 200)
    assert max(map(len, pieces)) <= MAX_SENTENCE
    assert " ".join(pieces).split() == ["melon"] * 200
