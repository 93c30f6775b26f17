"""The keyboard on a real pseudo-terminal, and on a pipe."""

import contextlib
import io
import os
import pty
import queue
import select
import signal
import subprocess
import sys
import termios
import threading

import pytest

from host.dialogue.inputs import EndOfInput, Interrupt, ToggleMicrophone, Typed, Typing
from host.english.text import MAX_LINE
from host.views.keyboard import Keyboard
from host.views.terminal import TerminalView
from tests.support.snapshots import announce, noggin, nonchalant


@pytest.fixture
def tty():
    outside, inside = pty.openpty()
    others = set(threading.enumerate())
    yield outside, inside
    os.close(outside)
    # The next terminal gets the same descriptors, so no reader may outlive this one.
    for thread in set(threading.enumerate()) - others:
        if thread.name == "keyboard":
            thread.join(20)
    os.close(inside)


class Desk:
    """A keyboard and a terminal view on one pseudo-terminal, and the person in front of it."""

    def __init__(self, outside, inside):
        self.outside, self.posted = outside, queue.Queue()
        self.view = TerminalView(io.TextIOWrapper(io.FileIO(inside, "w", closefd=False), "utf-8"))
        self.keyboard = Keyboard(self.posted.put, self.view, descriptor=inside)
        self.keyboard.start()
        self.read_until("lists the keys.\n")

    def press(self, keys):
        os.write(self.outside, keys.encode())

    def sends(self, keys):
        self.press(keys)
        while isinstance(sent := self.posted.get(timeout=5), Typing):
            pass
        return sent

    def read_until(self, ending):
        return read_until(self.outside, ending)


def read_until(descriptor, ending):
    seen = b""
    while not seen.replace(b"\r\n", b"\n").endswith(ending.encode()):
        assert select.select([descriptor], [], [], 20)[0], seen
        seen += os.read(descriptor, 1)
    return seen.decode().replace("\r\n", "\n")


@pytest.fixture
def desk(tty):
    desk = Desk(*tty)
    desk.view.show(announce("", nonchalant()))
    yield desk
    desk.keyboard.close()


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("cover B\r", "cover B"),
        ("cover D\x7fB\r", "cover B"),
        ("\x7f\x7fcafé\b\bfe\r", "cafe"),
        ("cover delta \x17bravo\r", "cover bravo"),
        ("challenge\x15ready\r", "ready"),
        ("le\x1b[D\x1b[1;5C\x1bOPmon\r", "lemon"),
        ("Zoë\r", "Zoë"),
        ("\r", ""),
    ],
)
def test_a_line_is_typed_and_corrected(desk, keys, line):
    assert desk.sends(keys) == Typed(line)


@pytest.mark.parametrize(
    ("key", "sent"),
    [
        ("\x12", Typed("host, repeat")),
        ("\x0c", Typed("host, letters left")),
        ("\x10", Typed("host, score")),
        ("\x14", Typed("host, whose turn")),
        ("\x05", Typed("host, history")),
        ("\x1b", Interrupt()),
        ("\x0f", ToggleMicrophone()),
        ("\x03", EndOfInput()),
        ("\x04", EndOfInput()),
    ],
)
def test_a_single_key_acts_at_once_and_leaves_the_line_alone(desk, key, sent):
    assert desk.sends("cov" + key) == sent
    assert desk.sends("er B\r") == Typed("cover B")


def test_the_letters_key_speaks_the_language_of_the_game(desk):
    desk.view.show(announce("", noggin()))
    assert desk.sends("\x0c") == Typed("host, letters")


def test_each_person_has_a_buzzer_and_no_bot_does(desk):
    desk.view.show(announce("", noggin(players=["Ada", "Robo", "Ben"], bots=["Robo"])))
    assert desk.sends("2") == Typed("Ben", seat="Ben")
    assert desk.sends("1") == Typed("Ada", seat="Ada")
    assert desk.sends("3\r") == Typed("3")
    assert desk.sends("deal gap 2\r") == Typed("deal gap 2")


@pytest.mark.parametrize("state", [noggin(phase="setup"), noggin(phase="confirm"), nonchalant()])
def test_digits_are_numbers_when_nobody_can_buzz(desk, state):
    desk.view.show(announce("", state))
    assert desk.sends("2\r") == Typed("2")


def test_the_list_of_keys_names_the_buzzers(desk):
    desk.press("\x0b")
    listed = desk.read_until("2: Buzz for Ben, in a race.\n")
    assert "Control R: Repeat.\n" in listed
    assert desk.posted.empty()


def test_typing_carries_on_below_what_the_host_says(desk):
    desk.press("cox\x7f")
    assert desk.read_until("\b \b") == "cox\b \b"
    desk.view.show(announce("Ten seconds.", nonchalant()))
    assert desk.sends("ver B\r") == Typed("cover B")
    assert desk.read_until("B\n") == "\nTen seconds.\ncover B\n"


def test_an_endless_line_is_kept_just_too_long(desk):
    assert len(desk.sends("a" * (MAX_LINE + 300) + "\r").text) == MAX_LINE + 1


PROGRAM = """
import signal, sys, time
from host.views.keyboard import Keyboard
from host.views.terminal import TerminalView
# A job that a shell starts in the background inherits SIGINT ignored. The host resets it too.
signal.signal(signal.SIGINT, signal.default_int_handler)
keyboard = Keyboard(lambda _: print("posted"), TerminalView(sys.stdout))
keyboard.start()
try:
    {then}
except KeyboardInterrupt:
    sys.exit(130)
"""
WAIT = "[time.sleep(0.01) for _ in range(3000)]"


@pytest.mark.parametrize(
    ("then", "keys", "killer", "status"),
    [
        ("keyboard.close()", b"", None, 0),
        ("1 / 0", b"", None, 1),
        (WAIT, b"", signal.SIGTERM, -signal.SIGTERM),
        (WAIT, b"\x03\x03", None, 130),
    ],
)
def test_the_terminal_is_restored_however_the_program_ends(tty, then, keys, killer, status):
    outside, inside = tty
    before = termios.tcgetattr(inside)
    command = [sys.executable, "-c", PROGRAM.format(then=f"print('up'); {then}")]
    with subprocess.Popen(command, stdin=inside, stdout=inside, stderr=subprocess.PIPE) as program:
        read_until(outside, "lists the keys.\nup\n")
        os.write(outside, keys)
        if killer:
            assert termios.tcgetattr(inside) != before
            program.send_signal(killer)
        assert program.wait(20) == status
    assert termios.tcgetattr(inside) == before


@pytest.mark.slow
def test_a_real_game_at_a_real_terminal(tty):
    outside, inside = tty
    before = termios.tcgetattr(inside)
    command = [sys.executable, "-m", "host", "play", "nonchalant", "--players", "Ada,Ben"]
    command += ["--input", "keys", "--silent", "--set", "all_letters_free", "--set", "think_time=0"]
    plain = os.environ | {"NO_COLOR": "1"}
    with subprocess.Popen(command, stdin=inside, stdout=inside, env=plain) as program:
        try:
            seen = read_until(outside, "Round 1.")
            for keys, reply in [
                (b"ready\rcover a\r", "Ben."),
                (b"\x0c", "B, C, D"),
                (b"\x04", "saved"),
            ]:
                os.write(outside, keys)
                seen += read_until(outside, reply)
            assert program.wait(120) == 0  # Leaving waits for the models to finish loading.
        finally:
            program.kill()
    assert "\x1b" not in seen
    assert termios.tcgetattr(inside) == before


def piped(tmp_path, data, ends_game=True):
    (tmp_path / "input").write_bytes(data)
    posted, screen = queue.Queue(), io.StringIO()
    with (tmp_path / "input").open("rb") as stream:
        view = TerminalView(screen)
        view.show(announce("", noggin()))
        Keyboard(posted.put, view, ends_game=ends_game, descriptor=stream.fileno()).start()
        inputs = [posted.get(timeout=5)]
        with contextlib.suppress(queue.Empty):
            while inputs[-1] != EndOfInput():
                inputs.append(posted.get(timeout=5 if ends_game else 0.2))
    assert screen.getvalue() == ""
    return inputs


def test_input_that_is_no_terminal_is_lines_with_no_keys(tmp_path):
    inputs = piped(tmp_path, b"\xef\xbb\xbf1\r\n\ncaf\xc3\xa9\xff")
    assert inputs == [Typed("1"), Typed(""), Typed("café\ufffd"), EndOfInput()]


def test_a_game_by_microphone_outlasts_its_input(tmp_path):
    assert piped(tmp_path, b"ready\n", ends_game=False) == [Typed("ready")]


def test_a_megabyte_line_is_never_held_whole(tmp_path):
    long, after, _ = piped(tmp_path, b"a" * 1_000_000 + b"\nready\n")
    assert MAX_LINE < len(long.text) < 20_000
    assert after == Typed("ready")


def test_the_loop_hears_of_each_key_of_a_line(desk):
    desk.press("ox\r")
    posted = [desk.posted.get(timeout=5) for _ in range(3)]
    assert posted == [Typing(first=True), Typing(), Typed("ox")]


def test_a_closed_keyboard_leaves_later_input_for_the_next_reader():
    source, sink = os.pipe()
    readers = queue.Queue()

    def close_at_once(_):
        keyboard.close()
        readers.put(threading.current_thread())

    keyboard = Keyboard(close_at_once, descriptor=source)
    with os.fdopen(source, "rb") as rest:
        with os.fdopen(sink, "wb", buffering=0) as typing:
            keyboard.start()
            typing.write(b"quit\n")
            reader = readers.get(timeout=20)
            typing.write(b"ls\n")
        reader.join(20)
        assert rest.read() == b"ls\n"
