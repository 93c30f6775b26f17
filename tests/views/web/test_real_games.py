"""The page as people use it, in Chromium against a real session."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import button, in_phase, seen, unhurried
from tests.support.phases import to_a_race

pytestmark = pytest.mark.slow

FOUR = ("Ada", "Ben", "Cy", "Dot")


def test_a_double_click_is_one_move(host, new_page):
    table = host("nonchalant", FOUR, all_letters_free=True)
    page = new_page(table.view.url)
    seen(button(page, "Q, free")).dblclick(delay=60)
    seen(button(page, "Challenge")).dblclick(delay=60)
    in_phase(page, "answer")
    page.keyboard.type("blirp\n")
    seen(button(page, "No")).dblclick(delay=60)
    expect(page.locator(".current .name")).to_have_text(["Dot"])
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
    expect(ben.locator("#suggestions button")).to_have_text(["Challenge", "Letters left", "Clue"])
    expect(ben.locator("#private")).to_be_hidden()
    expect(ada.locator("#suggestions button")).to_have_text(["Letters left", "Clue"])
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
    table.tell("rename Ada to Adele")
    expect(ada.locator("#seat")).to_have_text("You are Adele")


def test_a_buzzer_shows_who_won_it_and_typing_follows_a_click(host, new_page, seated):
    table = host("noggin")
    page, ben = new_page(table.view.url), seated(table, "Ben", size=200)
    answer = to_a_race(table)
    in_phase(page, "race")
    seen(button(page, "Buzz Ada")).click()
    expect(ben.locator(".buzzer .floor")).to_have_text("Ada buzzed")
    expect(ben.locator(".buzzer")).to_be_in_viewport(ratio=1)
    page.keyboard.type(f"\n{answer}\n")
    expect(page.locator(".score")).to_have_text(["1", "0"])


def test_the_last_verdict_stays_until_the_next_and_can_be_disputed(host, new_page):
    table = host("nonchalant", FOUR[:3], short=True, all_letters_free=True)
    page = new_page(table.view.url)
    table.tell("cover Q", "challenge", "quince", "flip A", "cover Z")
    expect(page.locator("#verdict")).to_have_text(re.compile(r"Quince\. Q is gone\. Ben"))
    table.tell("challenge", "zest", "flip D", "cover Q", "challenge", "piano")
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
    table.tell("quit")
    seen(button(page, "Yes")).click()
    expect(page.locator("#listening")).to_have_text("The host has closed")
    expect(page.get_by_role("button")).to_have_count(0)


def test_with_real_cards_the_turned_card_can_be_pressed(host, new_page):
    table = host("nonchalant", real_cards=True)
    page = new_page(table.view.url)
    table.tell("the category is a fruit")
    expect(page.locator("#said")).to_contain_text("Which card")
    seen(button(page, "Flip D E F")).click()
    expect(page.locator(".list .gone")).to_have_text(list("DEF"))


@pytest.mark.parametrize("game", ["noggin", "nonchalant"])
def test_a_question_or_a_pause_during_set_up_shows_no_board(host, new_page, game):
    table = host(game, ())
    page = new_page(table.view.url)
    for words, phase in (("quit", "confirm"), ("no", "setup"), ("pause", "paused")):
        table.tell(words)
        in_phase(page, phase)
        expect(page.locator("#board > *")).to_have_count(0)
        expect(page.locator("#progress")).to_be_empty()


def test_settings_are_read_out_at_the_end_of_a_game(host, new_page):
    table = host("nonchalant", loser_pays=True)
    table.tell("finish now", "yes")
    page = new_page(table.view.url)
    in_phase(page, "over")
    page.get_by_label("Type", exact=True).press_sequentially("Settings\n")
    expect(page.locator("#said")).to_contain_text(re.compile("loser.*standard"))
    in_phase(page, "over")


def test_a_typed_question_is_never_a_cover(host, seated):
    table = host("nonchalant", all_letters_free=True)
    ada = seated(table, "Ada")
    for words in ("R ok?", "S?!", "R? ok"):
        expect(ada.locator("#words")).to_have_value("")
        ada.locator("#words").press_sequentially(f"{words}\n")
        expect(ada.locator("#asked")).to_contain_text(f"Cover {words[0]}")
    assert len(table.state["available"]) == 26
    expect(button(ada, "Yes")).to_be_in_viewport(ratio=1)


def test_the_practice_is_offered_shows_no_score_and_can_be_skipped(host, new_page):
    table = host("noggin", ())
    table.tell("Ada and Ben")
    page = unhurried(new_page(table.view.url))
    button(page, "Yes").click()
    expect(page.locator("#progress")).to_have_text("Practice")
    expect(page.locator(".score")).to_have_text(["", ""])
    table.tell("host, pass", "host, pass")
    expect(page.locator("#headline")).to_have_text("Practice over")
    expect(page.locator(".current")).to_have_count(0)
    button(page, "Yes").click()
    expect(page.locator(".score")).to_have_text(["0", "0"])
    button(page, "Teach us").click()
    in_phase(page, "race")
    button(page, "Skip the practice").click()
    expect(page.locator("#progress")).to_contain_text("21 cards to come")


@pytest.mark.parametrize(
    ("game", "bots", "lines", "headline"),
    [("noggin", 0, [], "Game over"), ("nonchalant", 1, ["today's puzzle", "yes"], "Puzzle over")],
)
def test_nobody_wins_who_played_alone(host, new_page, game, bots, lines, headline):
    table = host(game, ["Ada"], bots)
    table.tell(*lines)
    page = new_page(table.view.url)
    expect(page.locator(".name")).to_have_text(["Ada"])
    expect(page.locator(".list")).to_have_count(0)
    table.tell("finish now", "yes")
    expect(page.locator("#headline")).to_have_text(headline)
    expect(page.locator("#players")).to_have_text("Ada 0")


def test_the_table_is_told_what_blocks_phones_unless_one_has_come(host, new_page):
    lonely, joined = host("noggin"), host("noggin")
    page = new_page(lonely.view.url)
    new_page(joined.view.phone_url)
    for table in (joined, lonely):
        table.view.expect_a_phone(0)
    expect(page.locator("#said")).to_contain_text(re.compile("firewall.*guest network"))
    expect(new_page(joined.view.url).locator("#game")).to_have_text("Noggin")
    joined.tell()
    assert "no_phone" not in [one.event for one in joined.log]
