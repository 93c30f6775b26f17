"""Set-up and the corrections, by the forms on the table's screen."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_findings, button, in_phase, unhurried
from tests.support.phases import to_a_race

pytestmark = pytest.mark.slow

MARKUP = "<IMG src=x onerror=alert(1)>"


def send(page, title, label, boxes=()):
    form = page.get_by_role("form", name=title, exact=True)
    for name, value in dict(boxes).items():
        if (choices := form.get_by_role("combobox", name=name)).count():
            choices.select_option(label=value)
        else:
            form.get_by_label(name).press_sequentially(value)
    button(form, label).press("Enter")


def test_set_up_is_shown_as_it_fills_and_each_part_can_be_changed(host, new_page):
    table = host("nonchalant", ())
    page = unhurried(new_page(table.view.url))
    rows = page.locator("#players li")
    page.get_by_label("Type", exact=True).press_sequentially("Ada, Ben and a bot\n")
    expect(rows).to_have_text(["Ada", "Ben", "Marlow matching bot"])
    page.keyboard.type("remove bot\n")
    expect(rows).to_have_text(["Ada", "Ben"])
    for title, label, boxes, shown in [
        ("A new player", "Add the player", {"Name": "Undo"}, ["Ada", "Ben", "Undo"]),
        ("A player's seat", "Goes first", {"Player": "Undo"}, ["Undo", "Ada", "Ben"]),
        ("A player's name", "Rename", {"Player": "Undo", "New": MARKUP}, [MARKUP, "Ada", "Ben"]),
        ("A player's age", "Set the age", {"Player": "Ben", "Age": "7"}, ["", "", "Ben age 7"]),
        ("Bots", "Add this bot", {"Bot": "hard"}, ["", "", "", "Marlow hard bot"]),
        ("Teams", "Make a team", {"Player": "Ada", "mate": "Ben"}, ["Ada and Ben (age 7)"]),
    ]:
        send(page, title, label, boxes)
        expect(rows).to_contain_text(shown)
    assert axe_findings(page) == []
    send(page, "The game", "Change the game", {"Game": "Noggin"})
    expect(page.locator("#headline")).to_have_text("Noggin")
    send(page, "A player's seat", "Remove the player", {"Player": MARKUP})
    expect(rows).to_have_count(2)
    # A second Enter must not unseat somebody else.
    expect(page.get_by_role("form", name="A player's seat")).to_be_focused()
    button(page, "Start").click()
    in_phase(page, "deal")
    assert table.state["players"] == ["Team Ada", "Marlow"]
    expect(page.locator("#setup")).to_be_hidden()


def test_a_card_and_a_score_are_put_right(host, new_page):
    table = host("noggin", ("Ada", "Ben", "Cy"))
    table.tell(f"Ada, {to_a_race(table)}")
    page = unhurried(new_page(table.view.url))
    scores = page.locator(".score")
    expect(scores).to_have_text(["1", "0", "0"])
    send(page, "Whose call it was", "Move the call", {"Who said": "Ben"})
    expect(scores).to_have_text(["0", "1", "0"])
    send(page, "Who was first", "Ask who was first", {"ahead": "Cy"})
    expect(page.locator("#move")).to_be_focused()
    button(page, "Yes").click()
    expect(scores).to_have_text(["0", "0", "1"])
    # A digit in a form is no buzzer.
    page.get_by_role("form", name="A score").get_by_role("combobox", name="Points").press("2")
    send(page, "A score", "Set the score", {"Player": "Cy"})
    expect(scores).to_have_text(["0", "0", "2"])
