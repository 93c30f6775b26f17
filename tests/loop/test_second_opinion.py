"""When live play loads the larger model."""

import contextlib
import queue

import pytest

from host import recognition
from host.loop.recognizer_thread import RecognizerThread
from host.policy import Evidence


@pytest.mark.parametrize(
    ("setting", "loads"), [([True] * 3, 1), ([False] * 3, 0), ([False, True, True], 1)]
)
def test_it_is_loaded_once_and_only_when_the_setting_is_on(monkeypatch, setting, loads):
    loaded, posted = [], queue.SimpleQueue()

    class Recognizer:
        def __init__(self, engine, light):
            self.engine = engine

        def warm(self):
            pass

        def load_second_opinion(self):
            loaded.append(self)

        def recognise(self, speech, context):
            return Evidence()

    monkeypatch.setattr(recognition, "Recognizer", Recognizer)
    thread = RecognizerThread(posted.put, None, iter(setting).__next__)
    with contextlib.closing(thread):
        thread.start()
        for _ in setting[1:]:
            thread.recognise(None, None)
    assert (len(loaded), posted.qsize()) == (loads, 2)
