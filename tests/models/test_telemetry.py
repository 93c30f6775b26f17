import subprocess
import sys

import pytest

# Prints the switch as it stands at the moment when onnxruntime is first imported.
PROGRAM = """
import os, sys
def watch(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ["ORT_DISABLE_TELEMETRY"], flush=True)
        os._exit(0)
sys.addaudithook(watch)
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "use",
    [
        "from host.recognition import Recognizer; Recognizer('whisper').warm()",
        "from host.referee import Referee; Referee().warm()",
    ],
)
def test_onnxruntimes_telemetry_is_off_before_it_loads(use, monkeypatch):
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "0")
    assert subprocess.check_output([sys.executable, "-c", PROGRAM + use], text=True) == "1\n"
