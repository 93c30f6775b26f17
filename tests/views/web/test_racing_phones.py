"""Noggin on phones, in Chromium against a real session."""

import pytest
from playwright.sync_api import expect

from host.games.noggin import examples
from host.referee import Referee
from tests.support.browser import axe_findings, button, in_phase, unhurried
from tests.support.phases import to_a_race

pytestmark = pytest.mark.slow

FOUR = ("Ada", "Ben", "Cy", "Dot")
# On the page's own timers, so that a busy machine cannot put a pause between two keys.
KEEP_TYPING = """() => {
  const type = (key) => {
    words.value += key;
    words.dispatchEvent(new Event("input"));
  };
  type("b");
  window.typist = setInterval(type, 500, "o");
}"""


def to_a_steal(table):
    for _ in range(200):
        is_dealing = table.state["phase"] == "deal"
        if is_dealing and (words := examples.three_letter_words(Referee(), table.state["letters"])):
            return words[0]
        table.tell("" if is_dealing else "host, pass")
    raise AssertionError("No three letters spelled a word.")


def test_a_buzz_holds_a_steal_for_the_slower_typist(host, seated):
    table = host("noggin", FOUR[:3])
    table.tell("give Cy a card")
    word = to_a_steal(table)
    ada, ben = unhurried(seated(table, "Ada")), seated(table, "Ben")
    button(ada, "Buzz Ada").tap()
    expect(ben.locator(".buzzer .floor")).to_have_text("Ada buzzed")
    ben.locator("#words").press_sequentially(f"{word}\n")
    expect(ben.locator("#private")).to_have_text("Too late.")
    ada.locator("#words").press_sequentially(f"{word}\n")
    button(ada, "Steal from Cy").tap()
    expect(ben.locator(".score")).to_have_text(["1", "0", "0"])


def test_text_for_the_last_card_leaves_the_box_but_never_between_two_keys(host, seated):
    table = host("noggin")
    answer = to_a_race(table)
    ben = seated(table, "Ben")
    ben.evaluate(KEEP_TYPING)
    table.tell(f"Ada, {answer}")
    in_phase(ben, "deal")
    typed = len(ben.locator("#words").input_value())
    ben.wait_for_function("(least) => words.value.length > least", arg=typed + 5)
    assert ben.locator("#words").input_value().startswith("bo")
    ben.evaluate("clearInterval(typist)")
    expect(ben.locator("#words")).to_have_value("")


def test_a_seat_keeps_its_key_and_a_buzzer_that_is_out_of_play_looks_it(host, new_page, seated):
    table = host("noggin", FOUR)
    page, ben = new_page(table.view.url), seated(table, "Ben")
    table.tell("a bot plays for Ada", "Ben sits out", "Dot and Cy are a team")
    expect(page.locator("#players")).to_contain_text("Team Dot")
    expect(page.locator(".buzzer kbd")).to_have_text(["2", "3", "4"])
    expect(page.locator(".whose")).to_have_text(["Ben is not in play", "Buzz Cy", "Buzz Dot"])
    expect(ben.locator(".buzzer")).to_be_disabled()
    expect(ben.locator(".buzzer")).to_have_css("border-top-style", "dashed")
    assert axe_findings(ben) == []
    table.tell("Ben is back", "")
    expect(button(ben, "Buzz Ben")).to_be_enabled()


def test_a_game_resumed_in_a_vote_shows_it_and_who_has_yet_to_answer(host, new_page, seated, home):
    first = host("noggin", FOUR, home=home)
    answer = to_a_race(first)
    first.tell(f"Ada, {answer}", "I object")
    first.tell("yes", seat="Cy", private=True)
    first.close()
    table = host(None, (), home=home)
    page = new_page(table.view.url)
    table.tell("resume")
    cy, dot = seated(table, "Cy"), seated(table, "Dot")
    for screen in (page, cy):
        expect(screen.locator("#detail")).to_have_text(
            f"A vote on “{answer}”. Yet to answer: Ben and Dot."
        )
    expect(dot.locator("#strip-turn")).to_have_text("Ben and Dot to vote")
    expect(dot.locator("#suggestions button")).to_have_text(["Yes", "No"])
    expect(cy.locator("#suggestions button")).to_have_count(0)
