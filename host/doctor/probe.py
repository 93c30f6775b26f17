"""Plays and records a few seconds: `python -m host.doctor.probe SPEAKER MICROPHONE VOICE`."""

import json
import sys
from dataclasses import asdict

import numpy as np

from host.audio import list_devices, play, record
from host.audio.devices import Device, find_device
from host.audio.levels import is_clipped, silence_fault
from host.audio.sound import Sound
from host.doctor.checks import Finding
from host.errors import HostError
from host.phrasing.phrasebook import phrases
from host.synthesis import Voice, cue_sound

_LISTEN_SECONDS = 3.0
_SPEECH_PEAK = 0.02
_MUTED = "It is muted. Unmute it in the sound settings."


def check_speaker(name: str | None, voice: str) -> Finding:
    try:
        device = find_device("speaker", name)
        if device.muted:
            return Finding("Speaker", _MUTED, problem=True)
        play(_test_sound(voice), name)
    except HostError as error:
        return Finding("Speaker", f"{error} Until one works, the host only prints.", problem=True)
    return Finding("Speaker", f"A test was played on {_named(device)}.{_others(device)}")


def check_microphone(name: str | None) -> Finding:
    try:
        device = find_device("microphone", name)
        heard = record(_LISTEN_SECONDS, name)
    except HostError as error:
        return Finding("Microphone", f"{error} Until one works, you can type.", problem=True)
    if fault := _MUTED if device.muted else signal_fault(heard):
        return Finding("Microphone", fault + _others(device), problem=True)
    level = "sound at a good level" if np.ptp(heard.samples) > 2 * _SPEECH_PEAK else "a quiet room"
    return Finding("Microphone", f"Heard {level} on {_named(device)}.{_others(device)}")


def signal_fault(heard: Sound) -> str | None:
    if not heard.samples.any():
        if silence_fault(ever_heard=False) == "denied":
            return str(phrases("devices")["denied"])
        return (
            "It sent only silence, so it may be muted. Check its switch, the sound settings, "
            "and that this terminal is allowed to use the microphone."
        )
    if is_clipped(heard):
        return "It is clipping. Turn its level down in the sound settings, or move it further away."
    return None


def _test_sound(name: str) -> Sound:
    try:
        with Voice(name) as voice:
            return voice.render(phrases("doctor")["speaker_test"])
    except HostError:
        return cue_sound("right", "long", None)


def _named(device: Device) -> str:
    return f"the default {device.kind}" if device.name == "default" else f'"{device.name}"'


def _others(device: Device) -> str:
    kind = device.kind
    names = dict.fromkeys(one.name for one in list_devices(kind) if one.name != device.name)
    return f" The {kind} setting can choose another: {'; '.join(names)}." if names else ""


def main(speaker: str, microphone: str, voice: str) -> None:
    for finding in (check_speaker(speaker or None, voice), check_microphone(microphone or None)):
        print(json.dumps(asdict(finding)))


if __name__ == "__main__":
    main(*sys.argv[1:])
