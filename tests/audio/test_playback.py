import numpy as np

from host.audio.playback import Playback

RATE, BLOCK = 1000, 50


def test_a_track_plays_every_sample_and_reports_its_end_once():
    samples, ends = np.linspace(0.1, 1, 120, dtype="f"), []
    playback = Playback(samples, RATE, lambda: ends.append(True))
    played = np.concatenate([playback.read(BLOCK) for _ in range(5)])
    assert played.tolist() == [*samples, *[0] * 130]
    assert len(ends) == 1


def test_a_held_track_fades_out_and_takes_up_from_the_start_of_the_word():
    samples = np.concatenate([np.full(180, 0.5), np.zeros(20), np.full(300, 0.9)]).astype("f")
    playback = Playback(samples, RATE, lambda: None)
    for _ in range(6):
        playback.read(BLOCK)
    playback.held = True
    assert playback.read(BLOCK)[[0, -1]].tolist() == [np.float32(0.9), 0]
    assert not playback.read(BLOCK).any()
    playback.held = False
    rest = np.concatenate([playback.read(BLOCK) for _ in range(10)])
    assert np.count_nonzero(rest) == 300


def test_a_track_held_before_it_began_loses_nothing():
    playback = Playback(np.ones(BLOCK, "f"), RATE, lambda: None)
    playback.held = True
    assert not playback.read(BLOCK).any()
    playback.held = False
    assert playback.read(BLOCK).sum() == BLOCK
