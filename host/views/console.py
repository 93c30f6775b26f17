"""Has a terminal hand over each key as it is pressed, and puts it back as it was found."""

import atexit
import signal
import sys
import threading
from collections.abc import Callable

Restore = Callable[[], None]


def take_keys(descriptor: int) -> Restore | None:
    """The way to undo it, which also runs at exit and on SIGTERM; None if it is no terminal."""
    undo = _stop_line_editing(descriptor)
    if undo is None:
        return None
    once = threading.Lock()

    def restore() -> None:
        if once.acquire(blocking=False):
            atexit.unregister(restore)
            undo()

    atexit.register(restore)
    _before_termination(restore)
    return restore


def _before_termination(restore: Restore) -> None:
    def terminate(number: int, _frame: object) -> None:
        restore()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    # A handler that someone else has set ends the program in good order, which restores too.
    on_main_thread = threading.current_thread() is threading.main_thread()
    if on_main_thread and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
        signal.signal(signal.SIGTERM, terminate)


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _PROCESSED_LINE_AND_ECHO_INPUT = 0x0007
    _VIRTUAL_TERMINAL_INPUT = 0x0200

    def _stop_line_editing(descriptor: int) -> Restore | None:
        kernel = ctypes.windll.kernel32
        handle, before = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor)), wintypes.DWORD()
        if not kernel.GetConsoleMode(handle, ctypes.byref(before)):
            return None
        # Keys then arrive as the same characters that they do everywhere else.
        mode = before.value & ~_PROCESSED_LINE_AND_ECHO_INPUT | _VIRTUAL_TERMINAL_INPUT
        if not kernel.SetConsoleMode(handle, mode):
            return None

        def undo() -> None:
            kernel.SetConsoleMode(handle, before.value)

        return undo

else:
    import contextlib
    import termios

    _INPUT, _LOCAL, _CHARACTERS = 0, 3, 6

    def _stop_line_editing(descriptor: int) -> Restore | None:
        try:
            before, mode = termios.tcgetattr(descriptor), termios.tcgetattr(descriptor)
            # A stray Ctrl-S would freeze the output, and the game with it.
            mode[_INPUT] &= ~termios.IXON
            mode[_LOCAL] &= ~(termios.ICANON | termios.ECHO | termios.ISIG | termios.IEXTEN)
            mode[_CHARACTERS][termios.VMIN], mode[_CHARACTERS][termios.VTIME] = 1, 0
            termios.tcsetattr(descriptor, termios.TCSANOW, mode)
        except termios.error:
            return None

        def undo() -> None:
            with contextlib.suppress(termios.error):  # The window may have been closed.
                termios.tcsetattr(descriptor, termios.TCSANOW, before)

        return undo
