"""What each key does: letters build a line, and keys that no word needs act at once."""

import re

from host.dialogue.inputs import EndOfInput, Interrupt, Post, ToggleMicrophone, Typed, Typing
from host.english.text import MAX_LINE
from host.views.snapshot import buzzers, seat_digits
from host.views.terminal import TerminalView
from host.views.wording import command, worded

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


def _edit(draft: str, key: str) -> str:
    if key in _BACKSPACE:
        return draft[:-1]
    if key == _ERASE_WORD:
        return draft[: draft.rstrip().rfind(" ") + 1]
    if key == _ERASE_LINE:
        return ""
    # One character past the limit is kept, so that the host says the line is too long.
    return draft + key if key.isprintable() and len(draft) <= MAX_LINE else draft
