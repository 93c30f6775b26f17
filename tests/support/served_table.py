"""A real session behind a real page, with no time passing."""

import contextlib
import threading

from host.dialogue import Home, Seating, Session
from host.dialogue.inputs import EndOfInput, Typed
from host.loop.scripted import run_scripted
from tests.support.visitors import Served


class ServedTable:
    def __init__(self, game, players=("Ada", "Ben"), bots=0, home=None, **settings):
        keeping = Home(home)
        for name, value in settings.items():
            keeping.settings.change(name, value)
        self.session = Session(keeping, Seating(game, tuple(players), bots), seed=1)
        self.log = []
        self._served = Served(home=home)
        self.view, self.post = self._served.view, self._served.posted.put
        self._thread = threading.Thread(target=self._host)
        self._thread.start()

    def show(self, announcement):
        self.log.append(announcement)

    def waiting(self):
        pass

    @property
    def state(self):
        """The latest public snapshot."""
        return next(one.state for one in reversed(self.log) if not one.private_to)

    def tell(self, *lines, **how):
        """Returns when the host has answered them, and whatever a page sent before."""
        for text in lines:
            self.post(Typed(text, **how))
        self.post(answered := threading.Event())
        assert answered.wait(120)

    def get(self):
        """As the loop's inbox."""
        while isinstance(entry := self._served.posted.get(), threading.Event):
            entry.set()
        return entry

    def close(self):
        self.post(EndOfInput())
        self._thread.join()

    def _host(self):
        with contextlib.closing(self.view):
            run_scripted(self.session, [self, self.view], self)
