"""What goes to standard output: plain lines for people, or JSON for scripts."""

import json
import os
import shutil
import sys
import threading
import unicodedata
from typing import TextIO

from host.dialogue.announcements import Announcement, Status
from host.english.text import printable
from host.views.snapshot import State, large_letters, shows
from host.views.wording import worded

# All bold: thin or dim colours are the first thing that low vision loses.
_STYLES = {"go": "1", "turn": "1", "right": "1;32", "wrong": "1;31"}
_GONE = " "
_SHEETS = {
    "ABCDEFGHI": """
        .###. ####. .#### ####. ##### ##### .#### #...# .###.
        #...# #...# #.... #...# #.... #.... #.... #...# ..#..
        ##### ####. #.... #...# ####. ####. #..## ##### ..#..
        #...# #...# #.... #...# #.... #.... #...# #...# ..#..
        #...# ####. .#### ####. ##### #.... .###. #...# .###.""",
    "JKLMNOPQR": """
        ....# #...# #.... #...# #...# .###. ####. .###. ####.
        ....# #..#. #.... ##.## ##..# #...# #...# #...# #...#
        ....# ###.. #.... #.#.# #.#.# #...# ####. #.#.# ####.
        #...# #..#. #.... #...# #..## #...# #.... #..#. #..#.
        .###. #...# ##### #...# #...# .###. #.... .##.# #...#""",
    "STUVWXYZ" + _GONE: """
        .#### ##### #...# #...# #...# #...# #...# ##### .....
        #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#. .....
        .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#.. .....
        ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#... .....
        ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### ..#..""",
}
_GLYPHS = {
    letter: [row.split()[place] for row in sheet.strip().splitlines()]
    for letters, sheet in _SHEETS.items()
    for place, letter in enumerate(letters)
}
_GAP = ".."
_GLYPH_WIDTH = 5 + len(_GAP)


class TerminalView:
    """Lines are only ever added at the bottom, which is what a screen reader can follow."""

    def __init__(self, stream: TextIO) -> None:
        self.state: State = {}
        """The latest snapshot, from which the keyboard learns what its keys mean."""
        self._stream = stream
        self._colour = _wants_colour(stream)
        self._ink = "█" if "utf" in (stream.encoding or "utf-8").lower() else "#"
        self._board: list[str] = []
        self._draft = ""
        self._lock = threading.Lock()

    def show(self, announcement: Announcement) -> None:
        if announcement.private_to is not None:
            return
        self.state = announcement.state
        self.note(*self._words(announcement), *self._changed_board())

    def caption(self, text: str) -> None:
        # A screen reader would say the move again, into the open microphone.
        if not shows(self.state, "screen_reader"):
            self.note(worded("heard", text=text))

    def status(self, status: Status) -> None:
        """A clock would need redrawing; the host announces the time instead."""

    def waiting(self) -> None:
        """A prompt sign would be one more thing for a screen reader to say."""

    def close(self) -> None:
        self.end_draft()

    def note(self, *lines: str) -> None:
        """Print whole lines. What someone is in the middle of typing carries on below them."""
        if lines:
            with self._lock:
                self._write("\n" * bool(self._draft) + "\n".join(lines) + "\n" + self._draft)

    def echo(self, draft: str) -> None:
        """Show the line being typed, by adding to it or rubbing out its end."""
        with self._lock:
            kept = min(len(self._draft), len(draft))
            self._write("\b \b" * _columns(self._draft[kept:]) + draft[kept:])
            self._draft = draft

    def end_draft(self) -> None:
        with self._lock:
            if self._draft:
                self._draft = ""
                self._write("\n")

    def _words(self, announcement: Announcement) -> list[str]:
        # For someone whose screen reader is the host's voice, these lines are the deal itself.
        read_aloud = shows(self.state, "screen_reader")
        text = printable(announcement.say if read_aloud else announcement.visible)
        if not text:
            return []
        style = _STYLES.get(announcement.cue or "")
        return [f"\x1b[{style}m{text}\x1b[0m" if style and self._colour else text]

    def _changed_board(self) -> list[str]:
        board = []
        if shows(self.state, "large_print"):
            board = large_print(self.state, shutil.get_terminal_size().columns, self._ink)
        changed, self._board = board != self._board, board
        return board if changed else []

    def _write(self, text: str) -> None:
        self._stream.write(text)
        self._stream.flush()


def _wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty():
        return False
    # The old Windows console prints the codes instead of obeying them.
    return sys.platform != "win32" or "WT_SESSION" in os.environ


def _columns(text: str) -> int:
    spacing = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)


class JsonView:
    """One object a line. The latest is held back until it is known whether the host then waits."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._held: Announcement | None = None

    def show(self, announcement: Announcement) -> None:
        # The end of input changes nothing, and a script has already had its last `waiting`.
        if announcement.event != "closed" and not announcement.private_to:
            self._release(waiting=False)
            self._held = announcement

    def caption(self, text: str) -> None:
        pass

    def status(self, status: Status) -> None:
        pass

    def waiting(self) -> None:
        self._release(waiting=True)

    def close(self) -> None:
        self._release(waiting=True)

    def _release(self, waiting: bool) -> None:
        held, self._held = self._held, None
        if held:
            entry = {"event": held.event, "say": held.say, "state": held.state, "waiting": waiting}
            print(json.dumps(entry), file=self._stream, flush=True)


def large_print(state: State, columns: int, ink: str) -> list[str]:
    """The letters on the table, five lines high; no lines when there are none to see."""
    letters = large_letters(state)
    if not letters:
        return []
    # Three to a card, so each letter keeps its place and its neighbours all game.
    across = next((count for count in (9, 6) if count * _GLYPH_WIDTH <= columns), 3)
    stretch = 2 if min(across, len(letters)) * _GLYPH_WIDTH * 2 <= columns else 1
    pixels = str.maketrans({"#": ink * stretch, ".": " " * stretch})
    lines = [""]
    for start in range(0, len(letters), across):
        glyphs = [_GLYPHS[letter] for letter in letters[start : start + across]]
        lines += [_GAP.join(row).translate(pixels).rstrip() for row in zip(*glyphs, strict=True)]
        lines.append("")
    return lines
