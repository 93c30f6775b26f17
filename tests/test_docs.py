"""The examples in the README and the manual are run as written."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from host import understanding
from host.dialogue import Home
from host.games import all_games, house_rules
from host.games.noggin import judging
from host.games.noggin.dealing import ACTIONS
from host.policy import Reason
from host.referee import Referee
from host.settings import Settings
from tests.support.evidence import understood
from tests.support.scripted_table import ScriptedTable

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def blocks(language, pages):
    return [block for text in pages for block in re.findall(f"```{language}\n(.*?)```", text, re.S)]


@pytest.mark.parametrize(
    "block", blocks("dialogue", PAGES.values()), ids=lambda block: block.split("\n")[0]
)
def test_a_dialogue_is_what_the_host_really_says(block):
    """They are games after the first, with no lessons. Brackets mark what is not words."""
    command, *turns = re.sub(r"\n +", " ", block).splitlines()
    game, players, seed = re.search(
        r"play (?:(\w+) --players (\S+) )?--seed (\d+)", command
    ).groups()
    table = ScriptedTable(game, (players or "").split(","), seed=int(seed), live=True, taught=game)
    unread = table.said
    assert turns
    for turn in turns:
        who, words = re.sub(r"\s*\(.*?\)", "", turn).split(maxsplit=1)
        if who != "Host":
            assert unread == ""
            unread = table.say(words)
            continue
        while len(unread) < len(words):
            unread = f"{unread} {table.wait()}".strip()
        assert unread == words
        unread = ""


@pytest.mark.parametrize("block", blocks("console", [page("interface")]))
def test_a_command_prints_what_is_shown(block):
    for command, shown in re.findall(r"\$ (.*)\n(.*\n)", block):
        _, typed, _, _, *arguments = shlex.split(command)
        run = [sys.executable, "-m", "host", *arguments]
        assert subprocess.run(run, input=typed, capture_output=True, text=True).stdout == shown


@pytest.mark.parametrize("name", [*all_games(), "table"])
def test_all_that_the_manual_says_to_say_is_understood(name):
    rows = re.findall(r"^\| `(\w+)` \| (\".*?) \|", page(name), re.M)
    assert len(rows) > 10
    game = name if name in all_games() else "nonchalant"
    for phase, examples in rows:
        for text in re.findall('"(.*?)"', examples):
            assert (
                understood(text, understanding.Context(game, phase, ("Ada", "Ben"))).reason
                is Reason.CLEAR
            ), text


def test_the_example_for_each_action_gets_a_yes():
    rows = re.findall(r"^\| ([A-Z][\w ]+) \| [AT].* \| (.*) \|$", page("noggin"), re.M)[1:8]
    for action, (_, example) in zip(ACTIONS, rows, strict=True):
        assert judging.rule(Referee(), example.replace(",", ""), action, "BT").verdict == "yes", (
            example
        )


def test_the_settings_page_has_every_setting_with_its_default(tmp_path):
    options = Home(None).settings.options
    listed = dict(re.findall(r"^\| `(\w+)` \| ?(\S*) \|", page("settings"), re.M))
    assert listed.keys() == options.keys()
    assert all(
        options[key].parse(value) == options[key].default for key, value in listed.items() if value
    )

    path = tmp_path / "settings.toml"
    path.write_text(blocks("toml", [page("settings")])[0])
    settings = Settings(house_rules(), path)
    assert (settings.problems, settings.speed) == ([], 1.4)


def test_every_link_leads_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            linked = (path.parent / target).resolve() if target else path
            assert linked.exists(), f"{path.name} links to {target}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.M)
                slugs = [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]
                assert anchor in slugs, f"{path.name} links to {target}#{anchor}"
