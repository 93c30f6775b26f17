import io
import json

import pytest

from host.dialogue.announcements import Status
from host.english.text import ALPHABET
from host.views.terminal import JsonView, TerminalView, large_print
from tests.support.scripted_table import ScriptedTable
from tests.support.snapshots import announce, noggin, nonchalant


class Screen(io.StringIO):
    def isatty(self):
        return True


def printed(*announcements, stream=None):
    stream = stream or io.StringIO()
    view = TerminalView(stream)
    for announcement in announcements:
        view.show(announcement)
        view.status(Status(listening=True, seconds_left=3, clock_running=True))
        view.waiting()
    view.close()
    return stream.getvalue()


def test_an_event_with_no_words_still_brings_its_state():
    state = noggin(display=["large_print"], letters="I")
    silent = announce("", state, "judged", cue="wrong")
    assert printed(announce("", noggin(), cue="wrong"), stream=Screen()) == ""
    assert printed(silent) == printed(announce("I.", state)).removeprefix("I.\n") != ""
    view = JsonView(stream := io.StringIO())
    view.show(silent)
    view.waiting()
    assert json.loads(stream.getvalue()) == {
        "event": "judged",
        "say": "",
        "state": state,
        "waiting": True,
    }


@pytest.mark.parametrize("game", ["noggin", "nonchalant"])
@pytest.mark.parametrize("words", ["quit", "pause"])
def test_set_up_has_no_letters_even_while_it_asks_or_is_paused(game, words):
    table = ScriptedTable(game, (), large_print=True, hide_letters=True)
    said = table.type(words)
    assert table["phase"] in ("confirm", "paused")
    assert printed(table.log[-1]) == f"{said}\n"


def test_each_announcement_is_one_plain_line():
    said = [announce(words, nonchalant(), cue="right") for words in ("Lemon stands.", "", "Ben.")]
    assert printed(*said) == "Lemon stands.\nBen.\n"


def test_a_name_cannot_steer_the_terminal():
    assert printed(announce("Ada\x1b[2J\r\nBen", nonchalant())) == "Ada [2J Ben\n"


def test_a_private_answer_is_never_printed():
    assert printed(announce("R is free.", nonchalant(), private_to="Ada")) == ""


@pytest.mark.parametrize(
    ("variables", "coloured"),
    [({}, True), ({"NO_COLOR": ""}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)],
)
def test_colour_only_where_it_is_wanted(monkeypatch, variables, coloured):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in ({"TERM": "xterm"} | variables).items():
        monkeypatch.setenv(name, value)
    text = printed(announce("Good.", noggin(), cue="right"), stream=Screen())
    assert text == ("\x1b[1;32mGood.\x1b[0m\n" if coloured else "Good.\n")


@pytest.mark.parametrize(
    ("display", "caption"), [([], "Heard: cover B\n"), (["screen_reader"], "")]
)
def test_what_was_heard_is_captioned_unless_it_would_be_read_aloud(display, caption):
    stream = io.StringIO()
    view = TerminalView(stream)
    view.show(announce("", nonchalant(display=display)))
    view.caption("cover B")
    assert stream.getvalue() == caption


def hiding_table(**settings):
    return ScriptedTable("noggin", taught=True, hide_letters=True, large_print=True, **settings)


def test_hidden_letters_are_not_printed_but_the_prompt_is():
    table = hiding_table()
    while table["phase"] == "deal":
        table.type("")
    *deal, card = [one for one in table.log if one.event in ("dealt", "race_began")]
    assert all(one.say for one in deal)
    assert printed(*deal) == ""
    assert printed(card).startswith(card.say)


def test_hiding_letters_hides_no_other_news():
    table = hiding_table()
    table.type("Ada, that spells zoo")
    assert printed(table.log[-1]) == "The letters are …, which don't spell zoo.\n"
    table.type("how do you spell cat")
    assert printed(table.log[-1]) == "Cat: C, A, T.\n"
    table.type("where are we")
    assert printed(table.log[-1]) == "Ada 0 and Ben 0. 21 cards to come.\n"
    assert table.log[-1].say.endswith(", ".join(table["letters"]) + ".")


def test_a_screen_reader_that_is_the_only_voice_still_gets_the_deal():
    table = hiding_table(screen_reader=True)
    assert printed(table.log[-1]) == ", ".join(table["letters"]) + ".\n"


def test_the_large_board_is_printed_only_when_the_letters_change():
    first, second = (noggin(display=["large_print"], letters=row) for row in ("L", "T"))
    text = printed(announce("L.", first), announce("Ada leads.", first), announce("T.", second))
    assert [line.strip() for line in text.splitlines() if line] == [
        *("L.", "██", "██", "██", "██", "██████████"),
        "Ada leads.",
        *("T.", "██████████", "██", "██", "██", "██"),
    ]


def test_every_large_letter_is_different_and_a_gone_one_leaves_its_place():
    assert len({tuple(large_print(noggin(letters=one), 80, "#")) for one in ALPHABET}) == 26
    full, gapped = (
        large_print(nonchalant(available=left), 80, "#") for left in (ALPHABET, ALPHABET[1:])
    )
    assert [row[:5].strip() for row in gapped[1:6]] == ["", "", "", "", "#"]
    assert [row[5:] for row in gapped] == [row[5:] for row in full]


@pytest.mark.parametrize("columns", [21, 40, 50, 80, 132])
def test_the_large_board_fits_the_window(columns):
    for state in (nonchalant(), noggin()):
        assert 0 < max(map(len, large_print(state, columns, "#"))) <= columns
