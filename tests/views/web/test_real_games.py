"""The page as people use it, in Chromium against a real session."""

import re

import pytest
from playwright.sync_api import expect

from host.dialogue.inputs import Typed
from host.games.noggin import examples
from host.referee import Referee
from tests.support.browser import PHONE, button, choose, seen

pytestmark = pytest.mark.slow

FOUR = ("Ada", "Ben", "Cy", "Dot")
LAPTOP = {"width": 1366, "height": 768}
ZOOMED_LAPTOP = {"width": 683, "height": 384}
OUT_OF_VIEW = """() => {
  const strip = document.getElementById("strip").getBoundingClientRect();
  const stop = document.activeElement.querySelector("[tabindex='0']");
  const focus = (stop ?? document.activeElement).getBoundingClientRect();
  return [
    !(strip.height > 0 && strip.top >= -1 && strip.bottom < innerHeight * 0.7) && "the strip",
    document.activeElement === document.body && "no focus",
    !(focus.top >= strip.bottom - 1 && focus.bottom <= innerHeight + 1) && "the focus",
  ].filter(Boolean);
}"""


def in_phase(page, phase):
    expect(page.locator("body")).to_have_attribute("data-phase", phase)


def tell(table, *lines):
    for text in lines:
        table.post(Typed(text))


@pytest.mark.parametrize(("window", "size"), [(LAPTOP, 200), (PHONE, 200), (ZOOMED_LAPTOP, 100)])
def test_the_focus_and_the_strip_are_in_view_after_every_change(host, new_page, window, size):
    table = host("nonchalant", short=True, all_letters_free=True)
    page = new_page(table.view.url, viewport=window, reduced_motion="reduce")
    choose(page, size=size)
    in_phase(page, "turn")

    def play(keys, phase):
        page.keyboard.type(keys)
        in_phase(page, phase)
        page.wait_for_function(f"({OUT_OF_VIEW})().length === 0", timeout=5000)

    for flip, then in (("y\n", "turn"), ("a\n", "turn"), (None, None)):
        play("z\n", "turn")
        expect(button(page, "Challenge")).to_be_visible()
        button(page, "Challenge").focus()
        play("\n", "answer")
        play("zzz\n", "pick" if flip else "over")
        expect(page.locator("#strip-caption")).to_contain_text("Z is gone")
        if flip:
            play(flip, then)
    expect(page.locator("#strip-turn")).to_have_text("Game over")
    expect(page.locator("#players")).not_to_contain_text("holds")
    button(page, "Rematch").focus()
    play("\n", "turn")
    expect(page.locator("#strip-task")).to_have_text(page.locator("#headline").inner_text())


def test_a_double_click_is_one_move(host, new_page):
    table = host("nonchalant", FOUR, all_letters_free=True)
    page = new_page(table.view.url)
    seen(button(page, "Q, free")).dblclick(delay=60)
    seen(button(page, "Challenge")).dblclick(delay=60)
    in_phase(page, "answer")
    page.keyboard.type("blirp\n")
    seen(button(page, "No")).dblclick(delay=60)
    expect(page.locator(".current .name")).to_have_text("Dot")
    page.keyboard.type("score\n")
    expect(page.locator("#said")).to_contain_text("Ada 0")
    assert table.state["movers"]["yes"] == ["Dot"]


def test_each_phone_is_offered_its_own_moves(host, seated):
    table = host("nonchalant", all_letters_free=True)
    ada, ben = seated(table, "Ada"), seated(table, "Ben")
    expect(button(ben, "Q, free")).to_be_disabled()
    ben.get_by_label("Type", exact=True).press_sequentially("is Q free?\n")
    expect(ben.locator("#strip-caption")).to_contain_text("free")
    seen(button(ada, "Q, free")).tap()
    expect(ben.locator("#suggestions button")).to_have_text(["Challenge", "Letters left"])
    expect(ben.locator("#private")).to_be_hidden()
    expect(ada.locator("#suggestions button")).to_have_text(["Letters left"])
    seen(button(ben, "Challenge")).tap()
    expect(button(ada, "I give up")).to_be_in_viewport()
    seen(button(ada, "I give up")).tap()
    expect(ada.locator("#question button:visible")).to_have_text(["Yes", "No"])
    in_phase(ben, "answer")
    expect(ben.locator("#question")).to_be_hidden()
    expect(ben.locator("#suggestions button")).to_have_count(0)
    seen(button(ada, "Yes")).tap()
    in_phase(ben, "pick")


@pytest.mark.parametrize("game", [None, "noggin"])
def test_a_phone_keeps_its_seat_through_a_rename(host, seated, game):
    table = host(game)
    ada = seated(table, "Ada")
    tell(table, "rename Ada to Adele")
    expect(ada.locator("#seat")).to_have_text("You are Adele")


def race(table, page):
    while True:
        tell(table, "", "host, score")
        page.wait_for_timeout(50)
        if table.state["phase"] == "race":
            in_phase(page, "race")
            state = table.state
            return examples.answers(Referee(), state["action"], state["letters"])[0]


def test_a_buzzer_shows_who_won_it_and_typing_follows_a_click(host, new_page, seated):
    table = host("noggin")
    page, ben = new_page(table.view.url), seated(table, "Ben", size=200)
    answer = race(table, page)
    seen(button(page, "Buzz Ada")).click()
    expect(ben.locator(".buzzer .floor")).to_have_text("Ada buzzed")
    expect(ben.locator(".buzzer")).to_be_in_viewport(ratio=1)
    page.keyboard.type(f"\n{answer}\n")
    expect(page.locator(".score")).to_have_text(["1", "0"])


def test_the_last_verdict_stays_until_the_next_and_can_be_disputed(host, new_page):
    table = host("nonchalant", FOUR[:3], short=True, all_letters_free=True)
    page = new_page(table.view.url)
    tell(table, "cover Q", "challenge", "quince", "flip A", "cover Z")
    expect(page.locator("#verdict")).to_have_text(re.compile(r"Quince\. Q is gone\. Ben"))
    tell(table, "challenge", "zest", "flip D", "cover Q", "challenge", "piano")
    in_phase(page, "over")
    expect(page.locator(".captions")).to_contain_text("Piano")
    expect(page.locator(".captions")).not_to_contain_text("Zest")
    seen(button(page, "I object")).click()
    in_phase(page, "vote")


def test_a_saved_game_is_offered_with_a_button(host, new_page, home):
    host("noggin", home=home).close()
    page = new_page(host(None, (), home=home).view.url)
    expect(page.locator("#said")).to_contain_text("You have a game to finish")
    page.locator("#suggestions").get_by_text("Resume").click()
    in_phase(page, "deal")


def test_adding_a_bot_starts_nothing_and_quitting_leaves_no_buttons(host, new_page):
    table = host(None)
    page = new_page(table.view.url)
    seen(button(page, "Noggin")).click()
    seen(button(page, "Add a bot")).click()
    expect(page.locator("#said")).to_contain_text("bot")
    in_phase(page, "setup")
    tell(table, "quit", "yes")
    expect(page.locator("#listening")).to_have_text("The host has closed")
    expect(page.get_by_role("button")).to_have_count(0)


def test_with_real_cards_the_turned_card_can_be_pressed(host, new_page):
    table = host("nonchalant", real_cards=True)
    page = new_page(table.view.url)
    tell(table, "the category is a fruit")
    expect(page.locator("#said")).to_contain_text("Which card")
    seen(button(page, "Flip D E F")).click()
    expect(page.locator(".list .gone")).to_have_text(list("DEF"))


@pytest.mark.parametrize("game", ["noggin", "nonchalant"])
def test_a_question_or_a_pause_during_set_up_shows_no_board(host, new_page, game):
    table = host(game, ())
    page = new_page(table.view.url)
    for words, phase in (("quit", "confirm"), ("no", "setup"), ("pause", "paused")):
        tell(table, words)
        in_phase(page, phase)
        expect(page.locator("#board > *")).to_have_count(0)
        expect(page.locator("#progress")).to_be_empty()
