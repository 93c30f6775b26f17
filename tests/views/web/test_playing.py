"""A round of each game in Chromium, by keyboard alone, against the real command."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from host.games.noggin import examples
from host.referee import Referee
from tests.support.browser import REACTION_SECONDS, announced, tab_to

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"


class PlayedPage:
    """A `wordhost play` process, its page, and its JSON to check the page against."""

    def __init__(self, process, new_page):
        self._process, self.said = process, []
        self._settle()
        self.said.clear()
        self.page = new_page(re.search(r"http://\S+", process.stderr.readline())[0])
        expect(self.page.locator("#players li")).to_have_count(2)

    def _settle(self):
        for line in self._process.stdout:
            told = json.loads(line)
            self.state = told["state"]
            self.said += [told["say"]] if told["say"] else []
            if told.get("waiting"):
                return
        raise AssertionError(self._process.stderr.read())

    def key(self, key):
        """Press the key that completes a move, and wait for the page to show the reply."""
        # The page takes no press that comes too soon after a change to have been meant for it.
        self.page.wait_for_timeout(REACTION_SECONDS * 1000)
        self.page.keyboard.press(key)
        self._settle()
        expect(self.page.locator("[aria-live] > *")).to_have_text(self.said[-30:])

    def press(self, name):
        tab_to(self.page, self.page.get_by_role("button", name=name, exact=True).first)
        self.key("Enter")

    def press_on_board(self, letter):
        tab_to(self.page, self.page.get_by_role("toolbar"))
        self.page.keyboard.press(letter.lower())
        self.key("Space")

    def type(self, words):
        tab_to(self.page, self.page.get_by_label("Type", exact=True))
        self.page.keyboard.type(words)
        self.key("Enter")


@pytest.fixture
def play(new_page):
    processes = []

    def start(game, players="Ada,Ben"):
        command = [sys.executable, "-m", "host", "play", game, "--players", players, "--seed", "1"]
        command += ["--web", "--port", "0", "--input", "keys", "--silent", "--json"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        processes.append(subprocess.Popen(command, encoding="utf-8", **pipes))
        return PlayedPage(processes[-1], new_page)

    yield start
    for process in processes:
        _, errors = process.communicate(timeout=60)
        assert (process.returncode, errors) == (0, "")


def test_a_round_of_nonchalant(play):
    game = play("nonchalant")
    page, first, second = game.page, *game.state["available"][-2:]
    expect(page.get_by_role("heading", level=1)).to_have_text(
        game.state["category"], ignore_case=True
    )

    game.press_on_board(first)
    expect(page.get_by_role("button", name=f"{first}, gone")).to_be_focused()
    expect(page.locator(".held .holder")).to_have_text(["Ada"])
    expect(page.locator(".current .name")).to_have_text("Ben")
    game.press("Undo")
    expect(page.get_by_role("button", name=f"{first}, free")).to_be_visible()

    game.press_on_board(second)
    game.press("Challenge")
    game.type(f"{second}oo")
    expect(page.locator(".score")).to_have_text(["0", "1"])
    card = next(card for card in game.state["card_values"] if card != game.state["list_card"])
    game.press_on_board(card[0])
    expect(page.locator("#progress")).to_have_text("Round 2 of 9")
    expect(page.locator(".list .gone")).to_have_text(list(card))
    assert announced(page) == game.said


def test_a_round_of_noggin(play):
    game = play("noggin")
    page = game.page
    while game.state["phase"] == "deal":
        expect(page.locator(".pile")).to_have_text(list(game.state["letters"]))
        game.press("Next")
    expect(page.locator(".asking .pile")).to_have_text(list(game.state["letters"]))
    expect(page.locator("#detail")).to_have_text(game.state["task"])

    game.key("2")
    expect(page.locator(".current")).to_contain_text(re.compile("Ben.*buzzed"))
    game.type(examples.answers(Referee(), game.state["action"], game.state["letters"])[0])
    expect(page.locator(".score")).to_have_text(["0", "1"])
    expect(page.locator(".pile")).to_have_count(3)
    assert announced(page) == game.said


def test_markup_in_a_name_is_shown_as_text(play):
    game = play("nonchalant", f"{MARKUP},Ben")
    game.press_on_board(game.state["available"][0])
    expect(game.page.locator(".name").first).to_have_text(MARKUP)
    expect(game.page.locator(".held .holder")).to_have_text(MARKUP)
    expect(game.page.locator("#said")).to_contain_text(MARKUP)
    assert game.page.locator("img:not(#qr)").count() == 0
