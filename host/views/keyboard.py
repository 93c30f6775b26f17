"""Reads standard input on a thread of its own, and gives each key its meaning."""

import codecs
import contextlib
import os
import re
import signal
import threading
import time
from io import BufferedReader

from host.dialogue.inputs import EndOfInput, Input, Interrupt, Post, ToggleMicrophone, Typed, Typing
from host.english.text import MAX_LINE
from host.system import windows
from host.system.files import read_lines
from host.system.restarts import PartLost, run_with_restarts
from host.views import console
from host.views.snapshot import buzzers, seat_digits
from host.views.terminal import TerminalView
from host.views.wording import command, worded

_KEY_SECONDS = 0.05
# Not S or Q, which some terminals keep, nor H, I, J or M, which are Backspace, Tab and Enter.
_CONTROL_KEYS = {
    "R": "repeat",
    "L": "letters",
    "P": "score",
    "T": "whose_turn",
    "E": "history",
    "O": "microphone",
    "K": "keys",
    "C": "end",
    "D": "end",
}
_ESCAPE = "\x1b"
_ACTIONS = {chr(ord(letter) - 64): action for letter, action in _CONTROL_KEYS.items()}
_ACTIONS[_ESCAPE] = "hush"
_ENTER = ("\r\n", "\r", "\n")
_BACKSPACE = ("\x7f", "\b")
_ERASE_WORD, _ERASE_LINE = "\x17", "\x15"
# An arrow or function key is several characters, the first of them Escape.
_KEY = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\r\n|.", re.DOTALL)


class Keys:
    """Letters build a line, and keys that no word needs act at once."""

    def __init__(self, post: Post, terminal: TerminalView) -> None:
        self._post = post
        self._terminal = terminal
        self._draft = ""

    def feed(self, text: str) -> None:
        for key in _KEY.findall(text):
            self._press(key)

    def _press(self, key: str) -> None:
        if key in _ACTIONS:
            self._act(_ACTIONS[key])
        elif key in _ENTER:
            self._terminal.end_draft()
            self._post(Typed(self._draft))
            self._draft = ""
        elif not self._draft and (name := buzzers(self._terminal.state).get(key)):
            self._post(Typed(name, seat=name))
        elif (edited := _edit(self._draft, key)) != self._draft:
            self._post(Typing(first=not self._draft))
            self._draft = edited
            self._terminal.echo(edited)

    def _act(self, action: str) -> None:
        match action:
            case "hush":
                self._post(Interrupt())
            case "microphone":
                self._post(ToggleMicrophone())
            case "end":
                self._post(EndOfInput())
            case "keys":
                self._list_keys()
            case _:
                self._post(Typed(command(action, self._terminal.state.get("game"))))

    def _list_keys(self) -> None:
        keys = {worded("escape"): worded("does_hush")}
        for letter, action in _CONTROL_KEYS.items():
            keys[worded("control", letter=letter)] = worded(f"does_{action}")
        for digit, name in seat_digits(self._terminal.state).items():
            keys[digit] = worded("does_buzz", name=name)
        self._terminal.note(*(worded("key", key=key, does=does) for key, does in keys.items()))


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


def _edit(draft: str, key: str) -> str:
    if key in _BACKSPACE:
        return draft[:-1]
    if key == _ERASE_WORD:
        return draft[: draft.rstrip().rfind(" ") + 1]
    if key == _ERASE_LINE:
        return ""
    # One character past the limit is kept, so that the host says the line is too long.
    return draft + key if key.isprintable() and len(draft) <= MAX_LINE else draft
