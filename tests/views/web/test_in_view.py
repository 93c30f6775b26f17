"""By keyboard, at a large size or on a small screen: what matters is on the screen."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, SHORT_LAPTOP, button, choose, in_phase, unhurried
from tests.support.snapshots import announce, noggin, nonchalant

pytestmark = pytest.mark.slow

ZOOMED_LAPTOP = {"width": 683, "height": 384}
SCREENS = [(SHORT_LAPTOP, 200), (SHORT_LAPTOP, 100), (PHONE, 200), (ZOOMED_LAPTOP, 100)]
VERDICT = "Quince. That has a Q in it, which is gone, so it falls. " * 7
# Of a group, it is the first control that must be in view.
FOCUS_IS_IN_VIEW = """() => {
  const strip = document.getElementById("strip").getBoundingClientRect();
  const shown = (selector) =>
    [...document.activeElement.querySelectorAll(selector)].find((one) => one.offsetParent);
  const stop = shown("[tabindex='0']") ?? shown("button, input") ?? document.activeElement;
  const {top, bottom} = stop.getBoundingClientRect();
  const isClear = strip.top >= -1 && top >= strip.bottom - 1 && bottom <= innerHeight + 1;
  return document.activeElement !== document.body && isClear;
}"""
IS_READABLE = """(words) => {
  const caption = document.getElementById("strip-caption");
  const text = [...caption.children].find((line) => line.textContent.includes(words)).firstChild;
  const range = new Range();
  range.setStart(text, text.data.indexOf(words));
  range.setEnd(text, text.data.indexOf(words) + words.length);
  const [spot, box] = [range.getBoundingClientRect(), caption.getBoundingClientRect()];
  return spot.top >= box.top - 2 && spot.bottom <= Math.min(box.bottom, innerHeight) + 2;
}"""


@pytest.fixture
def screen(new_page):
    def open_page(table, window, size):
        page = new_page(table.view.url, viewport=window, reduced_motion="reduce")
        choose(page, size=size, theme="yellow")
        return unhurried(page)

    return open_page


def reads(page, *words):
    return all(page.evaluate(IS_READABLE, one) for one in words)


@pytest.mark.parametrize(("window", "size"), SCREENS)
def test_what_the_host_waits_for_is_in_view_and_has_the_focus(host, screen, window, size):
    table = host("nonchalant", short=True, all_letters_free=True)
    page = screen(table, window, size)
    in_phase(page, "turn")

    def play(keys, phase, on=None):
        if on:
            button(page, on).focus()
        page.keyboard.type(keys)
        in_phase(page, phase)
        table.tell()
        last_words = next(one.say for one in reversed(table.log) if one.say)
        expect(page.locator("#announcer > :last-child")).to_have_text(last_words)
        page.wait_for_function(FOCUS_IS_IN_VIEW)

    def lose_a_round(then):
        play("z\n", "turn")
        play("\n", "answer", on="Challenge")
        play("zzz\n", then)
        expect(page.locator("#strip-caption")).to_contain_text("Z is gone")

    lose_a_round("pick")
    play("\n", "confirm", on="Undo")
    expect(page.locator("#move")).to_be_focused()
    for word in ("Yes", "No"):
        expect(button(page, word)).to_be_in_viewport(ratio=0.99)
    play("\n", "pick", on="No")
    play("y\n", "turn")
    play("q\n", "turn")
    expect(button(page, "Q, gone")).to_be_visible()
    play("\n", "turn", on="Undo")
    expect(page.get_by_role("toolbar")).to_be_focused()
    lose_a_round("pick")
    play("a\n", "turn")
    lose_a_round("over")
    expect(page.locator("#strip-turn")).to_have_text("Game over")
    expect(page.locator("#players")).not_to_contain_text("holds")
    play("\n", "turn", on="Rematch")
    expect(page.locator("#strip-task")).to_have_text(page.locator("#headline").inner_text())


def test_a_long_verdict_is_shown_whole_above_the_buttons(served, screen):
    page = screen(served, SHORT_LAPTOP, 200)
    expect(page.locator("#said")).to_have_text("Welcome.")
    page.keyboard.press("Shift")
    served.view.waiting()
    asking = nonchalant(phase="confirm", suggestions=["yes", "no"])
    for words in ("First.", VERDICT, "Last."):
        served.view.show(announce(words, asking, is_verdict=words == VERDICT))
    expect(page.locator("#strip-caption")).to_contain_text("Last.")
    assert reads(page, "First.", "Last.")
    assert page.evaluate(FOCUS_IS_IN_VIEW)
    expect(page.locator("#strip-more")).to_be_hidden()


@pytest.mark.parametrize("state", [nonchalant(), noggin()], ids=["grown", "above the buzzers"])
def test_a_caption_that_cannot_fit_starts_at_the_verdict_and_is_paged_by_key(served, screen, state):
    page = screen(served, SHORT_LAPTOP, 200)
    expect(page.locator("#said")).to_have_text("Welcome.")
    served.view.show(announce(f"Opening. {VERDICT}", state))
    served.view.show(announce(f"First. {VERDICT * 2}", state, is_verdict=True))
    served.view.show(announce("Last.", state))
    expect(page.locator("#strip-caption")).to_contain_text("Last.")
    assert reads(page, "First.")
    expect(page.locator("#strip-more")).to_have_text("Page Down")
    for key, words in (("PageDown", "Last."), ("PageUp", "Opening.")):
        assert any(page.keyboard.press(key) or reads(page, words) for _ in range(10))
