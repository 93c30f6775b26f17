"""The page in Chromium, shown exactly the states that each test needs."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from host.dialogue.announcements import Status
from host.dialogue.inputs import Interrupt, Typed
from tests.support.browser import (
    THEMES,
    announced,
    axe_findings,
    choose,
    cut_off,
    lowest_contrast,
    seen,
    tab_to,
)
from tests.support.snapshots import announce, noggin, nonchalant, table
from tests.support.visitors import Served

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def page(served, new_page):
    page = new_page(served.view.url)
    expect(page.locator("#said")).to_have_text("Welcome.")
    return page


@pytest.fixture
def show(served, page):
    def show(say, state, **more):
        served.view.waiting()
        served.view.show(announce(say, state, **more))
        expect(page.locator("[aria-live] > :last-child")).to_have_text(say)

    return show


def test_one_live_region_is_there_from_load_and_announces_each_event_once(served, page, show):
    regions = "[aria-live], [role=status], [role=log], [role=alert], output"
    assert 'aria-live="polite"' in page.request.get(served.view.url).text()
    assert announced(page) == []
    served.view.caption("next")
    served.view.show(announce("", noggin(), "ignored"))
    served.view.show(announce("T.", noggin()))
    served.view.show(announce("T.", noggin()))
    show("M.", noggin())
    assert announced(page) == ["T.", "T.", "M."]
    assert page.locator(regions).count() == 1


def test_an_event_with_no_words_changes_the_table_and_nothing_else(served, page, show):
    race = {"phase": "race", "action": "middle", "letters": "AM"}
    show("Ben.", noggin(**race, floor="Ben"))
    expect(page.locator(".current")).to_contain_text("buzzed")
    served.view.waiting()
    served.view.show(announce("", noggin(**race), is_verdict=True))
    expect(page.locator(".current")).to_have_count(0)
    expect(page.locator("#said")).to_have_text("Ben.")
    expect(page.locator("#history li")).to_have_text(["Ben.", "Welcome."])
    assert announced(page) == ["Ben."]


def test_captions_show_what_was_heard_and_the_whole_reply(served, page):
    served.view.caption("cover P")
    served.view.show(announce("P, papa.", nonchalant()))
    served.view.show(announce("Ben.", nonchalant()))
    expect(page.locator("#heard")).to_have_text("Heard: cover P")
    expect(page.locator("#said")).to_have_text("P, papa. Ben.")


def test_the_clock_counts_down_and_listening_is_shown(served, page):
    expect(page.locator("#listening")).to_have_text("Not listening")
    served.view.status(Status(listening=True, seconds_left=30))
    expect(page.locator("#clock")).to_have_text("30 seconds")
    expect(page.locator("#listening")).to_have_text("Listening")
    served.view.status(Status(seconds_left=0.5, clock_running=True))
    expect(page.locator("#clock")).to_have_text("0 seconds")
    served.view.status(Status())
    expect(page.locator("#clock")).to_be_hidden()


def test_a_gone_letter_differs_by_more_than_colour(page, show):
    show("Ada.", nonchalant())
    size = "node => parseFloat(getComputedStyle(node).fontSize)"
    free, gone = (page.get_by_role("button", name=name) for name in ("Q, free", "P, gone"))
    assert gone.evaluate(size) <= free.evaluate(size) / 2 + 1
    assert free.evaluate(size) >= 72


def test_letters_are_one_tab_stop_and_keep_the_focus(served, page, show):
    show("Ada.", nonchalant())
    tab_to(page, page.get_by_role("toolbar"))
    for key in ("m", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert served.next_sent() == Typed("host, cover N")
    show("N is gone.", nonchalant(available="ABC", suggestions=["challenge"]))
    expect(page.get_by_role("button", name="N, gone")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Challenge")).to_be_focused()


def test_focus_stays_nearby_when_its_button_goes(page, show):
    show("Think.", nonchalant(phase="think", suggestions=["more time", "ready"]))
    tab_to(page, page.get_by_role("button", name="Ready"))
    show("More.", nonchalant(phase="think", suggestions=["ready", "more time"]))
    expect(page.get_by_role("button", name="Ready")).to_be_focused()
    show("Ada.", nonchalant(suggestions=["challenge"]))
    expect(page.get_by_role("toolbar")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="A, free")).to_be_focused()


def test_a_letter_is_never_sent_as_someone_s_answer(served, page, show):
    show("Ben, your word?", nonchalant(phase="answer"))
    page.get_by_role("button", name="B, free").click(force=True)
    page.keyboard.press("Escape")
    assert served.next_sent() == Interrupt()


def test_a_digit_buzzes_unless_it_is_mid_line_or_switched_off(served, page):
    tab_to(page, page.get_by_label("Type", exact=True))
    page.keyboard.type("2gap 1\n")
    assert [served.next_sent() for _ in range(2)] == [Typed("Ben", seat="Ben"), Typed("gap 1")]
    page.get_by_label("Number keys buzz").uncheck()
    page.get_by_label("Type", exact=True).press_sequentially("2\n")
    assert served.next_sent() == Typed("2")


def test_hidden_letters_are_announced_but_not_seen_until_the_prompt(page, show):
    hidden = ["hide_letters"]
    show("Q.", noggin(display=hidden, letters="JQ"), masked="")
    expect(page.locator(".pile")).to_have_text(["Face down", "Face down", "Empty"])
    assert "Q." not in "".join(page.locator("#said, #history").all_text_contents())
    show("Bookend.", noggin(display=hidden, letters="JQ", action="bookend", phase="race"))
    expect(page.locator(".pile")).to_have_text(["J", "Q"])


def test_a_thief_is_offered_everyone_who_has_a_card(served, page, show):
    scores = {"Ada": 2, "Ben": 0, "Cy": 1}
    show("From whom?", noggin(phase="steal", turn="Ada", players=list(scores), scores=scores))
    seen(page.get_by_role("button", name="Steal from")).click()
    assert served.next_sent() == Typed("host, steal from Cy")


def test_markup_from_players_is_shown_as_text(served, page, show):
    seats = {"players": [MARKUP, "Ben"], "turn": MARKUP, "prompt": MARKUP, "suggestions": [MARKUP]}
    for state in (
        nonchalant(**seats, held={MARKUP: ["ABC"]}, category=MARKUP, word=MARKUP),
        noggin(**seats, call=MARKUP, floor=MARKUP),
        noggin(**seats, phase="over", winners=[MARKUP]),
    ):
        served.view.caption(MARKUP)
        show(f"{MARKUP} {state['phase']}", state)
        expect(page.locator(".name").first).to_have_text(MARKUP)
        assert page.locator("img:not(#qr)").count() == 0


def test_a_game_that_the_page_does_not_know_gets_the_common_parts(served, page, show):
    show("Ben.", table(game="ghost", phase="spell", turn="Ben", suggestions=["bluff"]))
    expect(page.get_by_role("heading", level=1)).to_have_text("Ghost")
    expect(page.locator(".current .name")).to_have_text("Ben")
    seen(page.get_by_role("button", name="Bluff")).click()
    assert served.next_sent() == Typed("host, bluff")


def test_a_dropped_page_catches_up_and_announces_only_what_it_missed(served, new_page):
    page = new_page("about:blank")
    page.add_init_script("""
        window.WebSocket = class extends WebSocket {
          constructor(url) {
            super(window.away ? url.replace("live", "away") : url);
            window.link = this;
          }
        }""")
    page.goto(served.view.url)
    expect(page.locator("#said")).to_have_text("Welcome.")
    served.view.show(announce("T.", noggin(letters="T")))
    expect(page.locator("#said")).to_contain_text("T.")
    page.evaluate("window.away = true; link.close()")
    expect(page.locator("#listening")).to_have_text("Reconnecting")
    page.get_by_label("Type", exact=True).press_sequentially("tam\n")
    served.view.show(announce("A.", noggin(letters="TA")))
    page.evaluate("window.away = false")
    expect(page.locator(".pile")).to_have_text(["T", "A", "Empty"])
    assert announced(page) == [
        "T.",
        "The host is not connected. Trying again.",
        "“tam” was not sent. The host was not connected.",
        "Connected again.",
        "A.",
    ]
    expect(page.get_by_label("Type", exact=True)).to_have_value("tam")
    expect(page.locator("#notice")).to_contain_text("not sent")
    expect(page.locator("#history li")).to_have_text(["A.", "T.", "Welcome."])


def test_the_page_finds_a_host_that_was_restarted(served, page):
    served.view.close()
    expect(page.locator("#listening")).to_have_text("The host has closed")
    expect(page.get_by_role("button")).to_have_count(0)
    again = Served(urlsplit(served.view.url).port, lan=False).view
    again.show(announce("Back again.", nonchalant()))
    expect(page.get_by_role("heading", level=1)).to_have_text("A fruit")
    expect(page.locator("#history li")).to_have_text(["Back again."])
    again.close()


def test_a_screen_remembers_its_theme_and_size(page):
    size = "parseFloat(getComputedStyle(document.body).fontSize)"
    before = page.evaluate(size)
    tab_to(page, page.get_by_role("group", name="Colours"))
    for key in ("ArrowLeft", "Tab", "ArrowLeft"):
        page.keyboard.press(key)
    page.reload()
    expect(page.locator("body")).to_have_css("color", "rgb(255, 238, 0)")
    expect(page.get_by_label("200%")).to_be_checked()
    assert page.evaluate(size) == before * 2


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "land")])
def test_reduced_motion_is_honoured(served, new_page, motion, animation):
    page = new_page(served.view.url, reduced_motion=motion)
    expect(page.locator(".pile").first).to_have_css("animation-name", animation)


def test_forced_colours_keep_the_edges_that_backgrounds_made(served, new_page):
    served.view.show(announce("Ada.", nonchalant()))
    page = new_page(served.view.url, forced_colors="active")
    free, gone = (page.get_by_role("button", name=name) for name in ("Q, free", "P, gone"))
    expect(free).to_have_css("border-top-color", "rgb(0, 0, 0)")
    expect(gone).to_have_css("border-top-color", "rgb(255, 255, 255)")
    expect(page.locator(".current")).to_have_css("border-top-style", "double")
    assert axe_findings(page) == []


@pytest.mark.parametrize("size", [100, 200])
def test_eight_long_names_fit_in_320_pixels(page, show, size):
    names = [f"Wolfeschlegelsteinhausen{number}" for number in range(8)]
    seats = {"players": names, "scores": dict.fromkeys(names, 108), "turn": names[0]}
    page.set_viewport_size({"width": 320, "height": 256})
    choose(page, size=size)
    for state in (
        nonchalant(**seats, held={names[0]: ["ABC"]}),
        nonchalant(**seats, phase="pick"),
        noggin(**seats, phase="race", action="disassociation", letters="WM"),
        noggin(**seats, phase="over", winners=names),
    ):
        show(f"{names[0]}, {state['phase']}.", state)
        assert cut_off(page) == []


def test_a_phone_joins_sits_buzzes_and_asks_by_touch(served, new_page):
    phone = new_page(served.view.phone_url, has_touch=True, viewport={"width": 320, "height": 568})
    phone.get_by_label("six digits").fill("12")
    phone.get_by_role("button", name="Join").tap()
    expect(phone.get_by_text("That is not the code.")).to_be_visible()
    assert (axe_findings(phone), cut_off(phone)) == ([], [])
    phone.get_by_label("six digits").fill(served.view.join_code)
    phone.get_by_role("button", name="Join").tap()
    expect(phone.get_by_text("Whose phone is this?")).to_be_visible()
    assert (axe_findings(phone), cut_off(phone)) == ([], [])

    phone.get_by_role("button", name="Ben", exact=True).tap()
    buzzer = phone.get_by_role("button", name="Buzz")
    under_the_thumb = buzzer.bounding_box()
    served.view.show(announce("Go.", noggin(phase="race", action="middle", task="A word. " * 9)))
    expect(phone.locator("#headline")).to_have_text("Middle letters")
    assert buzzer.bounding_box() == under_the_thumb
    seen(buzzer).tap()
    assert served.next_sent() == Typed("Ben", seat="Ben")
    seen(phone.get_by_role("button", name="Score")).tap()
    assert served.next_sent() == Typed("host, score", seat="Ben", private=True)
    served.view.show(announce("You lead.", noggin(), private_to="Ben"))
    expect(phone.locator("#private")).to_have_text("You lead.")
    assert announced(phone)[-1] == "You lead."
    for theme in THEMES:
        choose(phone, theme=theme)
        assert (axe_findings(phone), cut_off(phone)) == ([], [])


def test_the_checks_themselves_can_fail(page):
    page.locator("#headline").evaluate("node => node.style.cssText = 'color: #666; font-size: 1em'")
    page.locator("#game").evaluate("node => node.style.cssText = 'position: fixed; left: 99vw'")
    assert [rule for rule, _ in axe_findings(page)] == ["color-contrast-enhanced"]
    assert lowest_contrast(page) < 7
    assert cut_off(page) == ["Noggin"]
