"""What only macOS does, played by stand-ins."""

import sys
from types import SimpleNamespace

import numpy as np

from host.audio import device_monitor
from host.audio.levels import LevelCheck
from host.audio.sound import RATE, Sound

DEFAULT_INPUT, DEFAULT_OUTPUT, GLOBAL_SCOPE = 0x64496E20, 0x644F7574, 0x676C6F62


def test_a_new_default_device_is_followed_and_a_named_one_is_kept(monkeypatch):
    defaults, opened = {DEFAULT_INPUT: 70, DEFAULT_OUTPUT: 80}, []

    def get_property(system, address, _size, _qualifier, size, value):
        assert (system, *address[1:], size._obj.value) == (1, GLOBAL_SCOPE, 0, 4)
        value._obj.value = defaults[address[0]]
        return 0

    def open_stream(kind, name):
        opened.append(kind)
        return SimpleNamespace(device=SimpleNamespace(served=False), close=lambda: True)

    library = SimpleNamespace(AudioObjectGetPropertyData=get_property)
    monkeypatch.setattr(device_monitor, "_core_audio", lambda: library)
    monkeypatch.setattr(device_monitor, "rescan", lambda: opened.append("rescan"))
    monitor = device_monitor.DeviceMonitor(open_stream)
    monitor.want({"microphone": "USB", "speaker": None})
    defaults[DEFAULT_INPUT] = 71
    monitor.retry(10)
    assert opened == ["microphone", "speaker"]
    defaults[DEFAULT_OUTPUT] = 81
    monitor.retry(20)
    monitor.retry(30)
    assert opened[2:] == ["rescan", "microphone", "speaker"]


def test_silence_from_the_start_is_a_matter_of_permission_and_later_of_muting(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    silence, hiss = (Sound(np.full(20 * RATE, level, np.float32), RATE) for level in (0, 0.01))
    assert [one.fault for one in LevelCheck().feed(silence, False)] == ["denied"]
    levels = LevelCheck()
    levels.feed(hiss, False)
    assert [one.fault for one in levels.feed(silence, False)] == ["muted"]
