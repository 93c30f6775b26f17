import numpy as np

from host.audio.track import Track

RATE, BLOCK = 1000, 50


def test_a_track_plays_every_sample_and_reports_its_end_once():
    samples, ends = np.linspace(0.1, 1, 120, dtype="f"), []
    track = Track(samples, RATE, lambda: ends.append(True))
    played = np.concatenate([track.read(BLOCK) for _ in range(5)])
    assert played.tolist() == [*samples, *[0] * 130]
    assert len(ends) == 1


def test_a_held_track_fades_out_and_takes_up_from_the_start_of_the_word():
    samples = np.concatenate([np.full(180, 0.5), np.zeros(20), np.full(300, 0.9)]).astype("f")
    track = Track(samples, RATE, lambda: None)
    for _ in range(6):
        track.read(BLOCK)
    track.held = True
    assert track.read(BLOCK)[[0, -1]].tolist() == [np.float32(0.9), 0]
    assert not track.read(BLOCK).any()
    track.held = False
    rest = np.concatenate([track.read(BLOCK) for _ in range(10)])
    assert np.count_nonzero(rest) == 300


def test_a_track_held_before_it_began_loses_nothing():
    track = Track(np.ones(BLOCK, "f"), RATE, lambda: None)
    track.held = True
    assert not track.read(BLOCK).any()
    track.held = False
    assert track.read(BLOCK).sum() == BLOCK
