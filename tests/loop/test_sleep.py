import time

import wakepy

from host.loop.sleep import staying_awake


def test_the_screen_is_kept_awake_as_well_as_the_machine(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    with staying_awake(print):
        for _ in range(3000):
            if len(active := [mode.name for mode in wakepy.global_modes() if mode.active]) == 2:
                break
            time.sleep(0.01)
    assert sorted(active) == ["keep.presenting", "keep.running"]
    assert not wakepy.global_modes()
