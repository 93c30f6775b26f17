"""What only Windows does, played by stand-ins."""

import io
import queue
import subprocess
import sys

from host.cli import main
from host.dialogue.inputs import EndOfInput, Typed
from host.system import windows
from host.views import console, keyboard
from host.views.terminal import TerminalView

PIPED = """
import os, queue, stat
from host.system import windows
from host.views.keyboard import Keyboard
windows.is_windows = lambda: True
typed = queue.Queue()
Keyboard(typed.put).start()
print(typed.get().text, stat.S_ISFIFO(os.fstat(0).st_mode))
"""


def test_a_library_that_loads_never_finds_the_pipe_that_is_being_read():
    printed = subprocess.check_output([sys.executable, "-c", PIPED], input="score\n", text=True)
    assert printed == "score False\n"


def test_ctrl_z_does_not_end_the_game(monkeypatch):
    reads = iter([b"sco", b"", b"re\r"])

    class Console(io.BytesIO):
        def read1(self):
            return next(reads, b"")

    monkeypatch.setattr(windows, "is_windows", lambda: True)
    monkeypatch.setattr(console, "take_keys", lambda _: lambda: None)
    monkeypatch.setattr(keyboard, "open", lambda *_, **__: Console(), raising=False)
    posted = queue.Queue()
    keys = keyboard.Keyboard(posted.put, TerminalView(io.StringIO()), descriptor=99)
    keys.start()
    while not isinstance(event := posted.get(timeout=30), Typed | EndOfInput):
        pass
    keys.close()
    assert event == Typed("score")


def test_a_missing_runtime_is_named_with_its_cure(monkeypatch, capsys):
    monkeypatch.setattr(windows, "is_windows", lambda: True)
    main(["packs"])
    assert "Visual C++ runtime" in capsys.readouterr().err
