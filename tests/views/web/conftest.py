import contextlib

import pytest

from tests.support.served_table import ServedTable
from tests.support.snapshots import announce, noggin
from tests.support.visitors import Served, Visitor


@pytest.fixture
def served():
    served = Served()
    served.view.show(announce("Welcome.", noggin()))
    yield served
    served.view.close()


@pytest.fixture
def visit(served):
    with contextlib.ExitStack() as stack:
        yield lambda url: stack.enter_context(contextlib.closing(Visitor(url)))


@pytest.fixture
def screen(served, visit):
    """The table's own display, connected."""
    screen = visit(served.view.url)
    screen.connect()
    return screen


@pytest.fixture
def phone(served, visit):
    """Makes a phone that has joined, and has taken a seat if one is named."""

    def join(seat=None):
        phone = visit(served.view.phone_url)
        phone.join(served.view.join_code)
        phone.connect()
        if seat:
            phone.send("sit", seat)
            phone.until("private")
        return phone

    return join


@pytest.fixture(scope="module")
def browser():
    from tests.support.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Makes pages, each on a device of its own. None may raise an error or leave this machine."""
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
        page.on("console", lambda log: "Content Security" in log.text and faults.append(log.text))
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))

    def open_page(url, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        watch(page)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def seated(new_page):
    """Makes a phone in a browser, which has joined and taken a seat."""
    from tests.support.browser import PHONE, button, choose, expect

    def join(table, name, size=100, script=""):
        phone = new_page(table.view.phone_url, has_touch=True, viewport=PHONE)
        phone.add_init_script(script)
        phone.get_by_label("six digits").fill(table.view.join_code)
        button(phone, "Join").tap()
        expect(phone.locator("#seat")).to_have_text("Watching")
        choose(phone, size=size)
        button(phone, name).dblclick()
        expect(phone.locator("#seat")).to_have_text(f"You are {name}")
        return phone

    return join


@pytest.fixture
def host():
    """Makes real sessions, each behind a page."""
    with contextlib.ExitStack() as stack:
        yield lambda *game, **more: stack.enter_context(
            contextlib.closing(ServedTable(*game, **more))
        )
