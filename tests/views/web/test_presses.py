"""In Chromium: a press does what it showed, or the page says that it was not sent."""

import pytest
from playwright.sync_api import expect

from host.dialogue.inputs import Interrupt, Typed, Typing
from tests.support.browser import announced, axe_findings, button, seen
from tests.support.snapshots import announce, noggin, nonchalant

pytestmark = pytest.mark.slow

RACE = noggin(phase="race", action="middle", letters="AM", suggestions=["pass"])
VOTE = noggin(phase="vote", turn="Ada", suggestions=["yes", "no"])
# While `gap` is set, the socket looks open, but holds back what goes `up` or loses what comes
# `down`. With `away`, no new one connects.
BAD_NETWORK = """
  window.gap = {};
  window.held = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(gap.away ? url.replace("live", "away") : url);
      this.isOld = !window.link;
      window.link ??= this;
      this.addEventListener("message", (event) => {
        window.fromHost = (window.fromHost ?? []).concat(JSON.parse(event.data).type);
        if (this.isOld && gap.down) event.stopImmediatePropagation();
      });
    }
    send(data) { this.isOld && gap.up ? held.push(() => super.send(data)) : super.send(data); }
    close() {}
  };
  window.deliver = () => held.splice(0).forEach((send) => send());
"""


@pytest.fixture
def ada(served, seated):
    return seated(served, "Ada", script=BAD_NETWORK)


@pytest.fixture
def show(served):
    moments = iter(range(1, 100))

    def show(page, state, say=None, **more):
        moment = next(moments)
        served.view.show(announce(say := say or f"Line {moment}.", state, moment=moment, **more))
        expect(page.locator("[aria-live] > :last-child")).to_have_text(say)

    return show


def played(served, page):
    """All that has reached the game, up to a Hush that is sent now."""
    page.keyboard.press("Escape")
    return [one for one in iter(served.next_posted, Interrupt()) if not isinstance(one, Typing)]


def type_and_buzz(page):
    page.locator("#words").press_sequentially("camp\n")
    button(page, "Buzz Ada").press("Enter")


def test_what_a_dead_socket_delivers_late_is_never_played(served, ada, show):
    show(ada, RACE)
    ada.evaluate("gap = {up: true, down: true, away: true}")
    type_and_buzz(ada)
    expect(ada.locator("#notice")).to_contain_text("may not have been sent")
    ada.locator("#words").press("End")
    ada.locator("#words").press_sequentially("s\n")
    expect(ada.locator("#notice")).to_contain_text("The line before it")
    ada.locator("#words").press("Backspace")
    ada.evaluate("deliver()")
    ada.wait_for_function("() => fromHost.filter((type) => type === 'receipt').length === 3")
    ada.evaluate("gap.away = false")
    expect(ada.locator("#notice")).to_contain_text("“Buzz Ada” was not sent.")
    assert "“camp” was not sent. The connection was too slow." in announced(ada)
    expect(ada.locator("#words")).to_have_value("camp")
    assert played(served, ada) == []

    ada.locator("#words").press("Enter")
    expect(ada.locator("#words")).to_have_value("")
    expect(ada.locator("#notice")).to_be_hidden()
    assert served.next_posted() == Typing("Ada", first=True)
    assert played(served, ada) == [Typed("camp", "Ada", private=True)]


def test_what_was_shown_as_not_sent_is_not_played_even_before_its_deadline(served, ada, show):
    show(ada, RACE)
    ada.evaluate("gap = {up: true}")
    type_and_buzz(ada)
    ada.evaluate("""() => {
      new MutationObserver(() => notice.textContent.includes("was not sent") && deliver())
        .observe(notice, {childList: true});
      link.onclose();
    }""")
    expect(ada.locator("#notice")).to_contain_text("“Buzz Ada” was not sent.")
    assert played(served, ada) == []


def test_a_line_whose_receipt_was_lost_is_played_once_and_not_called_unsent(served, ada):
    ada.evaluate("gap = {down: true}")
    ada.locator("#words").press_sequentially("camp\n\n")
    expect(ada.locator("#notice")).to_have_text("“camp” did reach the host.")
    expect(ada.locator("#words")).to_have_value("")
    assert [line for line in announced(ada) if "was not sent" in line] == []
    assert played(served, ada) == [Typed("camp", "Ada", private=True)]


def test_a_line_held_up_until_the_next_turn_is_not_played(served, ada, show):
    show(ada, nonchalant())
    ada.evaluate("gap = {up: true}")
    ada.locator("#words").press_sequentially("B\n")
    show(ada, nonchalant(turn="Ben"))
    ada.evaluate("gap = {}; deliver()")
    expect(ada.locator("#notice")).to_contain_text("“B” was not sent.")
    expect(ada.locator("#words")).to_have_value("B")
    assert played(served, ada) == []
    assert axe_findings(ada) == []


def hold_the_clock(page):
    """So that a press is as quick after the change, however busy this machine is."""
    page.evaluate("""() => {
      const now = performance.now();
      performance.now = () => now;
      Object.defineProperty(UIEvent.prototype, "timeStamp", {get: () => now, configurable: true});
      window.letGo = () => delete performance.now && delete UIEvent.prototype.timeStamp;
    }""")


@pytest.mark.parametrize(
    ("state", "under_it", "then"),
    [(VOTE, "Yes", "host, yes"), (RACE | {"phase": "claim"}, "Buzz Ada", "Ada")],
)
def test_a_tap_for_the_buzzer_is_not_taken_for_what_comes_next(
    served, ada, show, state, under_it, then
):
    show(ada, RACE)
    buzzer = seen(button(ada, "Buzz Ada")).bounding_box()
    hold_the_clock(ada)
    show(ada, state)
    box = button(ada, under_it).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert 0 < x - buzzer["x"] < buzzer["width"]
    assert 0 < y - buzzer["y"] < buzzer["height"]
    ada.touchscreen.tap(x, y)
    expect(ada.locator("[aria-live] > :last-child")).to_contain_text("not sent")
    ada.evaluate("letGo()")
    assert played(served, ada) == []
    seen(button(ada, under_it)).tap()
    assert served.next_sent().text == then


def test_a_tap_at_the_go_tone_counts(served, ada, show):
    seen(button(ada, "Buzz Ada"))
    hold_the_clock(ada)
    show(ada, RACE)
    button(ada, "Buzz Ada").tap()
    assert served.next_sent() == Typed("Ada", seat="Ada")


def test_a_second_enter_never_makes_another_move(served, new_page, show):
    page = new_page(served.view.url)
    expect(page.locator("#said")).to_have_text("Welcome.")
    asking = nonchalant(phase="confirm", suggestions=["yes", "no"])
    for before, label, after in [
        (nonchalant(phase="think", suggestions=["ready"]), "Ready", nonchalant()),
        (nonchalant(), "B, free", nonchalant(turn="Ben")),
        (nonchalant(phase="pick"), "Flip A B C", nonchalant()),
        (VOTE, "Yes", VOTE | {"turn": "Ben"}),
        (asking, "Yes", asking | {"prompt": "Quit?"}),
        (RACE, "Pass", RACE | {"letters": "OT"}),
        (nonchalant(), "Pause", nonchalant(phase="paused")),
    ]:
        show(page, before)
        seen(button(page, label)).press("Enter")
        assert isinstance(served.next_sent(), Typed)
        show(page, after)
        assert page.evaluate("document.activeElement.matches('section, [role=toolbar]')"), label
        page.keyboard.press("Enter")
        assert played(served, page) == [], label


def test_a_private_question_has_its_own_buttons_on_that_phone_alone(served, ada, seated, show):
    ben, question = seated(served, "Ben"), ada.get_by_role("group", name="Is R free?")

    def ask():
        show(ada, VOTE, "Is R free?", event="question", private_to="Ada")
        expect(question.get_by_role("button")).to_have_text(["Yes", "No"])

    show(ada, VOTE)
    for word in ("Yes", "No"):
        ask()
        seen(button(question, word)).tap()
        sent = served.next_sent()
        assert sent == Typed(word.lower(), "Ada", private=True, answers_own_question=True)
        expect(question).to_be_hidden()
    ask()
    assert axe_findings(ada) == []
    expect(ben.locator("#question")).to_be_hidden()
    assert "Is R free?" not in ben.content()
    ada.locator("#words").press_sequentially("score\n")
    expect(question).to_be_hidden()
    ask()
    show(ada, VOTE, "R is free.", private_to="Ada")
    expect(question).to_be_hidden()
    ask()
    show(ada, VOTE, "Ten seconds.")
    expect(question).to_be_visible()
    show(ada, VOTE | {"pot": 1})
    expect(question).to_be_hidden()
