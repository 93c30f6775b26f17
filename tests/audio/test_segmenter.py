import numpy as np
import pytest

from host.audio.messages import Draft, NotSpeech, Segment, SpeechBegan
from host.audio.segmenter import FRAME, FRAME_SECONDS, Segmenter

SILENCE, TALK, RAISED = (0.0001, 0.0), (0.02, 0.9), (0.1, 0.9)
FADED = (0.0001, 0.9)
"""Silence in which the detector lingers."""


def find(*stretches, drafts=False):
    """Each stretch is ((level, chance of speech), frames)."""
    segmenter, found, now = Segmenter(), [], 0.0
    for (level, chance), frames in stretches:
        for _ in range(frames):
            now += FRAME_SECONDS
            found += segmenter.feed(np.full(FRAME, level, np.float32), chance, now)
    return [one for one in found if drafts or not isinstance(one, Draft)]


def kinds(found):
    return [type(one) for one in found]


def test_a_word_is_timed_from_its_first_frame_and_keeps_the_sound_before_it():
    began, segment = find((SILENCE, 50), (TALK, 10), (SILENCE, 20))
    assert began.at == segment.began == pytest.approx(50 * FRAME_SECONDS)
    assert segment.ended == pytest.approx(60 * FRAME_SECONDS)
    assert np.flatnonzero(segment.samples > 0.01)[0] == 10 * FRAME


def test_a_click_is_not_speech_but_a_tenth_of_a_second_is():
    assert find((SILENCE, 9), (TALK, 2), (SILENCE, 9)) == []
    assert kinds(find((SILENCE, 9), (TALK, 3), (SILENCE, 9))) == [SpeechBegan, Segment]


def test_the_gap_inside_a_word_does_not_split_it():
    assert kinds(find((TALK, 5), (FADED, 3), (TALK, 5), (SILENCE, 9))) == [SpeechBegan, Segment]


@pytest.mark.parametrize(("pause", "frames"), [(SILENCE, 2), (FADED, 4)])
def test_a_pause_is_proved_sooner_if_the_detector_agrees(pause, frames):
    assert kinds(find((TALK, 5), (pause, frames - 1))) == [SpeechBegan]
    assert kinds(find((TALK, 5), (pause, frames))) == [SpeechBegan, Segment]


def test_segments_close_together_join_up_without_loss():
    _, first, _, second = find((TALK, 5), (SILENCE, 7), (TALK, 5), (SILENCE, 2))
    assert len(first.samples) + len(second.samples) == 19 * FRAME


def test_a_word_ends_when_its_sound_does_though_the_detector_lingers():
    _, segment = find((TALK, 10), (FADED, 12), (SILENCE, 9))
    assert segment.ended == pytest.approx(10 * FRAME_SECONDS)


def test_unbroken_talk_is_given_up_once_and_the_next_word_is_found():
    found = find((TALK, 2000), (SILENCE, 20), (TALK, 10), (SILENCE, 9))
    assert kinds(found) == [SpeechBegan, NotSpeech, SpeechBegan, Segment]
    assert len(found[-1].samples) < 30 * FRAME


@pytest.mark.parametrize("frames_of_talk", [100, 1000])
def test_a_voice_raised_over_steady_talk_is_a_segment_of_its_own(frames_of_talk):
    found = find((TALK, frames_of_talk), (RAISED, 12), (TALK, 9))
    assert kinds(found) == [SpeechBegan, NotSpeech, SpeechBegan, Segment]
    assert found[2].raised
    assert found[3].ended - found[3].began == pytest.approx(12 * FRAME_SECONDS)


def test_a_stressed_word_in_a_short_sentence_does_not_split_it():
    assert kinds(find((TALK, 30), (RAISED, 9), (TALK, 9), (SILENCE, 9))) == [SpeechBegan, Segment]


def test_the_first_quiet_frame_gives_a_draft_that_the_segment_begins_with():
    _, draft, segment = find((SILENCE, 9), (TALK, 10), (SILENCE, 9), drafts=True)
    assert np.array_equal(segment.samples[:-FRAME], draft.samples)
    assert kinds(find((TALK, 90), (SILENCE, 9), drafts=True)) == [SpeechBegan, Segment]
