"""Reads standard input on a thread of its own while the game runs in real time."""

import codecs
import contextlib
import os
import signal
import threading
import time
from io import BufferedReader

from host.dialogue.inputs import EndOfInput, Input, Post, Typed
from host.system import windows
from host.system.files import read_lines
from host.system.restarts import PartLost, run_with_restarts
from host.views import console
from host.views.keys import Keys
from host.views.terminal import TerminalView
from host.views.wording import worded

_KEY_SECONDS = 0.05


class Keyboard:
    """Typed lines and single keys.

    Single keys need a terminal on standard input and a `terminal` view, which echoes what is
    typed and knows the game and the players. Without both, only whole lines are read.
    With `ends_game` off the end of standard input is not the end of play: a game by
    microphone may be started with none.
    """

    def __init__(
        self,
        post: Post,
        terminal: TerminalView | None = None,
        *,
        ends_game: bool = True,
        descriptor: int = 0,
    ) -> None:
        self._post = post
        self._terminal = terminal
        self._ends_game = ends_game
        self._descriptor = descriptor
        self._restore: console.Restore | None = None
        self._asked_to_end = False
        self._closed = False

    def start(self) -> None:
        keys = None
        if self._terminal and (restore := console.take_keys(self._descriptor)):
            self._restore = restore
            keys = Keys(self._post_key, self._terminal)
            self._terminal.note(worded("keys_hint"))
        if windows.is_windows() and self._descriptor == 0 and not os.isatty(0):
            with contextlib.suppress(OSError):
                self._descriptor = windows.set_stdin_aside()
        work = (lambda: self._read(keys), self._give_up)
        threading.Thread(target=run_with_restarts, args=work, name="keyboard", daemon=True).start()

    def close(self) -> None:
        self._closed = True
        if self._restore:
            self._restore()

    def _give_up(self) -> None:
        # With the terminal as it was found, Ctrl-C is a signal again and needs no reader.
        self.close()
        self._post(PartLost("keyboard"))

    def _read(self, keys: Keys | None) -> None:
        # Not sys.stdin: a thread left waiting on its buffer aborts Python on the way out.
        with (
            contextlib.suppress(OSError),  # Reading and echoing fail once the window is closed.
            open(self._descriptor, "rb", closefd=False) as stream,
        ):
            if keys:
                self._read_keys(stream, keys)
            else:
                self._read_lines(stream)
        if self._ends_game and not self._closed:
            self._post(EndOfInput())

    def _read_keys(self, stream: BufferedReader, keys: Keys) -> None:
        decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
        while not self._closed and ((chunk := stream.read1()) or self._was_ctrl_z()):
            if not self._closed:  # It may have been closed while it waited.
                keys.feed(decoder.decode(chunk))

    def _read_lines(self, stream: BufferedReader) -> None:
        for text in read_lines(stream):
            if not self._closed:
                self._post(Typed(text))
            if self._closed:  # What comes next is for whoever reads next.
                return

    def _was_ctrl_z(self) -> bool:
        """A Windows console reports that key as the end of input, and then carries on."""
        if pressed := bool(windows.is_windows() and self._restore):
            time.sleep(_KEY_SECONDS)
        return pressed

    def _post_key(self, pressed: Input) -> None:
        if isinstance(pressed, EndOfInput):
            if self._asked_to_end:
                # The game has not stopped, so give Ctrl-C its usual force back.
                self.close()
                signal.raise_signal(signal.SIGINT)
            self._asked_to_end = True
        self._post(pressed)
