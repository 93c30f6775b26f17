"""The system's Firefox, over WebDriver BiDi. Playwright drives only a build of its own."""

import contextlib
import itertools
import json
import re
import shutil
import subprocess
import time

from tests.support.browser import REACTION_SECONDS
from tests.support.visitors import Visitor

_ENTER = "\ue007"
_STAY_HOME = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}


class FirefoxPage:
    def __init__(self, remote):
        self._remote, self._ids = remote, itertools.count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def wait_for(self, expression):
        """Its value, once that is truthy."""
        polling = f"""new Promise((done) => setInterval(() => {{
          const value = {expression};
          if (value) done(JSON.stringify(value));
        }}, 20))"""
        target = {"context": self._tab}
        reply = self._call("script.evaluate", expression=polling, target=target, awaitPromise=True)
        return json.loads(reply["result"]["value"])

    def click(self, label):
        x, y = self.wait_for(f"""[...document.querySelectorAll("button")]
          .filter((one) => (one.ariaLabel ?? one.textContent) === {json.dumps(label)})
          .map((one) => (one.scrollIntoView({{ block: "nearest" }}), one.getBoundingClientRect()))
          .map((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))[0]""")
        time.sleep(REACTION_SECONDS)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def type(self, line):
        strokes = itertools.product(line + _ENTER, ("keyDown", "keyUp"))
        self._act("key", [{"type": kind, "value": key} for key, kind in strokes])

    def _act(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self._call("input.performActions", context=self._tab, actions=[source])

    def _call(self, method, **params):
        request = {"id": next(self._ids), "method": method, "params": params}
        self._remote.send_raw(json.dumps(request))
        reply = self._remote.receive()
        assert reply["type"] == "success", reply
        return reply["result"]


@contextlib.contextmanager
def firefox(profile):
    program = next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)
    assert program, "This test needs Firefox on the PATH."
    profile.mkdir()
    choices = (f'user_pref("{key}", {json.dumps(value)});' for key, value in _STAY_HOME.items())
    (profile / "user.js").write_text("\n".join(choices))
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            found = (re.search(r"ws(://\S+)", row) for row in process.stderr)
            with contextlib.closing(Visitor(f"http{next(filter(None, found))[1]}/")) as remote:
                remote.open_socket("session")
                yield FirefoxPage(remote)
        finally:
            process.kill()
