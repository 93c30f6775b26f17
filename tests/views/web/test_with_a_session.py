"""What the page and the keys send is understood, and what a session keeps secret stays so."""

import json
import re

import pytest

from host import understanding
from host.referee import Referee
from host.views.wording import addressed, command
from tests.support.phases import every_phase
from tests.support.scripted_table import ScriptedTable

COMMANDS = ("repeat", "score", "whose_turn", "history", "recap", "undo", "help", "rules")
COMMANDS += ("settings", "practise", "daily_puzzle")


@pytest.mark.slow
def test_every_key_and_button_is_a_command_in_every_phase(home):
    for table in every_phase(home):
        context, game = table.session.context_at(None), table["game"]
        pause = "resume" if table["phase"] == "paused" else "pause"
        sent = {name: command(name, game) for name in (*COMMANDS, "redo", pause)}
        meant = {
            name: understanding.understand(text, context, True).name for name, text in sent.items()
        }
        assert meant == {name: name for name in sent}, table["phase"]
        for words in (command("letters", game), *map(addressed, table["suggestions"])):
            intent = understanding.understand(words, context, True).name
            assert intent not in ("none", "unknown", "answer"), (table["phase"], words)


@pytest.mark.slow
def test_the_steal_button_steals(home):
    table = next(table for table in every_phase(home) if table["phase"] == "steal")
    table.type(addressed("steal from Ben"))
    assert table["scores"]["Siobhan"] == 1


def test_a_bot_s_secret_words_reach_no_page(served, screen, phone, monkeypatch):
    secrets = tuple(letter * 7 for letter in "bfhknqtwy")
    monkeypatch.setattr(Referee, "members", lambda *_: secrets)
    ada, table = phone("Ada"), ScriptedTable("nonchalant", ["Ada"], bots=2, bot_strength="hard")
    table.type(f"cover {table['available'][0]}")
    assert any(table.game_state.round.recalled.values())
    for question in (*COMMANDS[:5], "letters"):
        table.type(command(question, "nonchalant"))
        table.type(command(question, "nonchalant"), seat="Ada", private=True)
    table.type("host, what would have worked", "host, spell it", seat="Ada", private=True)
    for announcement in table.log:
        served.view.show(announcement)
    served.view.close()
    for page in (screen, ada):
        page.until("the end")
        received = json.dumps(page.received).lower()
        assert table["category"].lower() in received
        assert [word for word in secrets if word in received] == []


def test_a_question_from_a_phone_is_answered_there_alone(served, screen, phone):
    ada, table = phone("Ada"), ScriptedTable("nonchalant")
    letter = table["available"][0]
    ada.send("say", f"is {letter} free?")
    (answer,) = table.session.type(served.next_posted())
    served.view.show(answer)
    served.view.close()
    assert ada.until("private")["text"] == answer.say
    assert letter in answer.say
    assert screen.until("said") is None


def test_no_dealt_letter_of_a_real_game_can_be_read_when_they_are_hidden():
    table = ScriptedTable("noggin", hide_letters=True)
    table.type("host, letters", "host, repeat", "host, where are we")
    while table["phase"] == "deal":
        table.type("")
    dealing = [told for told in table.log if told.state["action"] is None]
    lone_letter = re.compile(r"\b[A-Z][,.]")
    assert sum(bool(lone_letter.search(told.say)) for told in dealing) >= 4
    assert [told.say for told in dealing if lone_letter.search(told.visible)] == []
    assert table.log[-1].visible == table.log[-1].say
