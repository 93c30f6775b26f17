"""With `--web-lan`, the host says what usually keeps phones out."""

import argparse
import queue
from contextlib import closing

from host.cli import play
from host.views.web import listeners
from tests.support.simulated_loop import SimulatedLoop


def test_with_no_phone_the_firewall_and_a_guest_network_are_named(monkeypatch):
    monkeypatch.setattr(listeners, "own_address", lambda _: listeners.LOOPBACK)
    monkeypatch.setattr(play, "_PHONE_SECONDS", 0)
    loop, inbox = SimulatedLoop().settle(), queue.Queue()
    flags = argparse.Namespace(web_lan=True, web_address=None, port=0)
    with closing(play._serve_page(loop.session, inbox.put, flags)):
        loop.post(inbox.get(timeout=60))
    assert "firewall" in loop.settle().said
    assert "guest network" in loop.said
