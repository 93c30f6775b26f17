import os
import sys
from types import SimpleNamespace

import pytest

from host.audio import devices, pulse
from host.audio.devices import find_device, list_devices
from host.errors import HostError

BUILT_IN, HEADSET = "alsa_input.pci-0000", "alsa_input.usb-Jabra"
MONITOR = "alsa_output.usb-Jabra.monitor"


@pytest.fixture
def machine(monkeypatch):
    """Stands in for PortAudio's list of devices and for the sound server's."""
    described = {MONITOR: "Monitor of Jabra Speak", BUILT_IN: "Built-in", HEADSET: "Jabra Speak"}
    state = SimpleNamespace(names=["Webcam (hw:1,0)", "default"], ports=described, default=BUILT_IN)
    entry = {"default_samplerate": 48000.0, "max_input_channels": 2, "max_output_channels": 0}
    library = SimpleNamespace(
        default=SimpleNamespace(device={"input": 1, "output": -1}),
        query_devices=lambda: [entry | {"name": name} for name in state.names],
    )
    monkeypatch.setattr(devices, "portaudio", lambda: library)
    monkeypatch.delenv("PULSE_SOURCE", raising=False)
    monkeypatch.setattr(
        pulse, "ports", lambda _: [pulse.Port(*p, False) for p in described.items()]
    )
    defaults = lambda side: state.default if side == "source" else "alsa_output.usb-Jabra"  # noqa: E731
    monkeypatch.setattr(pulse, "default", defaults)
    return state


def test_the_default_device_follows_the_servers_default(machine):
    device = find_device("microphone")
    assert (device.name, device.port) == ("default", None)


def test_part_of_a_name_in_any_case_chooses_a_device(machine):
    assert find_device("microphone", "WEBCAM").index == 0


def test_a_makers_name_means_its_microphone_not_the_monitor_of_its_speaker(machine):
    assert find_device("microphone", "jabra").port == HEADSET


def test_the_users_own_routing_is_back_once_a_named_device_is_open(machine, monkeypatch):
    monkeypatch.setenv("PIPEWIRE_NODE", "theirs")
    with devices.routed_to(find_device("microphone", "jabra")):
        assert os.environ["PIPEWIRE_NODE"] == os.environ["PULSE_SOURCE"] == HEADSET
    with devices.routed_to(find_device("microphone")):
        assert (os.environ["PIPEWIRE_NODE"], os.environ.get("PULSE_SOURCE")) == ("theirs", None)


def test_an_unknown_name_is_refused_with_the_names_that_there_are(machine):
    with pytest.raises(HostError, match=r'No microphone is called "Yeti"; there are: Webcam'):
        find_device("microphone", "Yeti")


def test_the_speakers_own_sound_is_no_microphone(machine):
    machine.default = MONITOR
    with pytest.raises(HostError, match="No microphone is connected"):
        find_device("microphone")


def test_a_machine_with_no_speaker_says_so(machine):
    assert list_devices("speaker") == []
    with pytest.raises(HostError, match="No speaker was found"):
        find_device("speaker")


def test_a_missing_portaudio_is_named(monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(HostError, match="PortAudio is not installed"):
        list_devices("speaker")
