"""A game is one package and its words: Tally's are dropped into a copy of the project."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile
from playwright.sync_api import expect

from host.audio.sound import RATE
from tests.support.browser import axe_findings, chromium
from tests.support.natural_voice import say_naturally

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
TYPED = ("--input", "keys", "--silent", "--json")
SEATED = ("play", "tally", "--players", "Ada,Ben")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("host", "grammars", "models", "packs"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copytree(HERE / "tally", copy / "host" / "games" / "tally")
    for side in ("hear", "say"):
        shutil.copy(HERE / f"{side}.yaml", copy / "grammars" / "en" / side / "tally.yaml")
    return copy


@pytest.fixture
def start(project):
    def started(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        environment = os.environ | {"PYTHONPATH": str(project), "WORDHOST_DEBUG": "1"}
        command = [sys.executable, "-Pm", "host", *arguments]
        return subprocess.Popen(command, env=environment, text=True, **pipes)

    return started


@pytest.fixture
def run(start):
    def printed(*arguments, lines):
        with start(*arguments) as process:
            out, errors = process.communicate("".join(f"{one}\n" for one in lines))
        assert (process.returncode, errors) == (0, "")
        return [json.loads(row) for row in out.splitlines()]

    return printed


def said(events):
    return " ".join(event["say"] for event in events if event["say"])


@pytest.mark.slow
def test_it_is_set_up_played_undone_saved_and_resumed(run):
    moves = ("my word is plum", "Ada, my word is fig", "my word is hammer", "undo")
    events = run("play", *TYPED, "--target", "2", lines=("tally", "Ada and Ben", "start", *moves))
    assert "Nonchalant, Tally or Noggin?" in said(events)
    assert "Plum stands. Ben, name a fruit. It's Ben's turn. Hammer falls." in said(events)
    assert "Undone: hammer was named." in said(events)

    events = run("resume", *TYPED, lines=("my word is pear", "my word is lemon"))
    assert said(events).startswith("Back to Tally, with Ada and Ben. Ben, name a fruit.")
    assert events[-1]["state"]["named"] == ["plum", "pear", "lemon"]
    assert events[-1]["state"]["winners"] == ["Ada"]


def test_it_is_judged(run):
    [verdict] = run("judge", lines=[json.dumps({"game": "tally", "answer": "quince"})])
    assert verdict["verdict"] == "yes"


@pytest.mark.slow
def test_it_is_played_by_voice(run, tmp_path):
    spoken = {tmp_path / f"{word}.wav": f"My word is {word}." for word in ("mango", "strawberry")}
    for path, words in spoken.items():
        soundfile.write(path, say_naturally(words), RATE)
    events = run(*SEATED, "--input", "files", "--silent", "--json", lines=spoken)
    assert [word.lower() for word in events[-1]["state"]["named"]] == ["mango", "strawberry"]


@pytest.mark.slow
def test_it_is_shown_and_played_on_the_page(start):
    with start(*SEATED, *TYPED, "--web") as process, chromium() as browser:
        page = browser.new_page(bypass_csp=True)
        page.goto(process.stderr.readline().split()[-1])
        expect(page.locator("#headline")).to_have_text("Name a fruit")
        page.get_by_role("button", name="My word is apple").click()
        expect(page.locator(".named li")).to_have_text(["apple"])
        expect(page.locator("#players .score")).to_have_text(["1", "0"])
        expect(page.locator("#prompt")).to_have_text("Ben, name a fruit.")
        assert axe_findings(page) == []
