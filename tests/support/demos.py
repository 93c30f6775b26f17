"""What every whole demo must come to."""

import soundfile


def assert_played_by_voice(printed, out):
    said = [row for row in printed.splitlines() if row.startswith(("Ada", "Oliver"))]
    assert len(said) > 20
    assert sum(row.endswith("(typed)") for row in said) <= len(said) / 10
    assert "Finish now" not in printed
    assert printed.splitlines()[-1].startswith("Host    The winner")
    info = soundfile.info(out)
    assert info.subtype == "PCM_16"
    assert info.duration > len(printed.split()) / 4
