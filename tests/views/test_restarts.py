"""The keyboard's thread and the page's, with faults injected."""

import os
import pty
import queue
import sys
import termios
from contextlib import closing

from host.dialogue.inputs import Typed
from host.system.restarts import PartLost
from host.views.keyboard import Keyboard, Keys
from host.views.terminal import TerminalView
from host.views.web.view import WebView
from tests.support.snapshots import announce, noggin
from tests.support.visitors import Visitor


def test_the_keyboard_is_restarted_and_in_the_end_gives_the_terminal_back(monkeypatch):
    posted = queue.SimpleQueue()

    def feed(_, text):
        posted.put(Typed(text))
        raise RuntimeError

    monkeypatch.setattr(Keys, "feed", feed)
    outside, inside = pty.openpty()
    before = termios.tcgetattr(inside)
    with closing(Keyboard(posted.put, TerminalView(sys.stdout), descriptor=inside)) as keyboard:
        keyboard.start()
        for key in "abcd":
            os.write(outside, key.encode())
            assert posted.get(timeout=60) == Typed(key)
        assert posted.get(timeout=60) == PartLost("keyboard")
        assert termios.tcgetattr(inside) == before
    os.close(outside)
    os.close(inside)


def test_the_page_is_restarted_and_in_the_end_hangs_up():
    posted = queue.SimpleQueue()
    with closing(WebView(posted.put)) as view, closing(Visitor(view.url)) as screen:
        screen.connect()
        view._server.call(sys.exit)
        view.show(announce("Still here.", noggin()))
        assert screen.until("said")["text"] == "Still here."
        for _ in range(3):
            view._server.call(sys.exit)
        assert posted.get(timeout=60) == PartLost("page")
    assert not view._server._thread.is_alive()


def test_a_failed_update_of_the_page_is_logged_without_its_words(caplog):
    words = "rhubarb"
    with closing(WebView(lambda _: None)) as view:
        view._server.call(lambda _: 1 / 0, words)
    assert "ZeroDivisionError" in caplog.text
    assert words not in caplog.text
