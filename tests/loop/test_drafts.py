"""Recognising at the first hint of a pause."""

from dataclasses import replace

import numpy as np
import pytest

from host.audio.messages import Draft, Segment, SpeechBegan
from host.audio.segmenter import FRAME, PAUSE_SECONDS
from host.loop.input_queue import InputQueue
from host.loop.renderer_thread import LikelyReplies
from host.policy import Decision, Evidence, Reason
from host.understanding.meaning import Intent

WORD = np.ones(10 * FRAME, "f")
PAUSED = np.pad(WORD, (0, 3 * FRAME))
CLEAR = Decision(Reason.CLEAR, Evidence(), "B", Intent("cover", "B"), 0.99)


def drafted():
    inputs = InputQueue()
    inputs.begin(SpeechBegan(0.0), None)
    inputs.add_draft(draft := Draft(WORD, 1.0))
    assert inputs.to_recognise()[1] is draft
    return inputs


@pytest.mark.parametrize("recognised_first", [True, False])
def test_a_clear_draft_is_answered_as_soon_as_the_pause_holds(recognised_first):
    inputs = drafted()
    steps = [
        lambda: inputs.recognised(CLEAR, PAUSE_SECONDS),
        lambda: inputs.end(Segment(PAUSED, 0.0, 0.3, -20)),
    ]
    steps.pop(0 if recognised_first else 1)()
    assert (inputs.take(0.4), inputs.to_recognise()) == (None, None)
    steps.pop()()
    assert inputs.take(0.43).decision is CLEAR


@pytest.mark.parametrize(
    ("decision", "samples"),
    [
        (replace(CLEAR, evidence=Evidence(provisional=True)), PAUSED),
        (Decision(Reason.TABLE_TALK, Evidence(), "be"), PAUSED),
        (CLEAR, np.append(PAUSED, PAUSED)),
        (CLEAR, PAUSED / 2),
    ],
    ids=["unclear", "talk", "the speaker went on", "an echo was taken out"],
)
def test_otherwise_the_whole_segment_is_heard(decision, samples):
    inputs = drafted()
    inputs.recognised(decision, PAUSE_SECONDS)
    inputs.end(Segment(samples, 0.0, 0.3, -20))
    assert inputs.take(9) is None
    speech, draft = inputs.to_recognise()
    assert (len(speech.detected.samples), draft) == (len(samples), None)


def test_the_score_is_rendered_ahead_each_time_that_it_changes():
    likely, table = LikelyReplies(), {"players": ["Ada", "Ben"], "scores": {"Ada": 0, "Ben": 0}}
    likely.note(table, 1.0, "auto")
    assert {"Ben.", "It's Ada's turn.", "Ada 0 and Ben 0."} <= set(likely.wanted)
    likely.wanted.clear()
    likely.note(table | {"scores": {"Ada": 0, "Ben": 3}}, 1.0, "auto")
    assert likely.wanted == ["Ben 3 and Ada 0."]
