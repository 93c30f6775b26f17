"""Real Chromium, and the checks that every state of the page must pass."""

import contextlib
import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

THEMES = ("light", "dark", "yellow")
REACTION_SECONDS = 0.7
PHONE = {"width": 390, "height": 664}
SHORT_LAPTOP = {"width": 1366, "height": 650}
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
"""The first is the same engine with no windows to build, at a fraction of the cost."""
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# Both are off by default: 7:1 contrast, and the size of things to touch.
_AXE = {
    "resultTypes": ["violations"],
    "rules": {"color-contrast-enhanced": {"enabled": True}, "target-size": {"enabled": True}},
}
_CUT_OFF = """() => {
  const edge = document.documentElement.clientWidth;
  const problems = document.documentElement.scrollWidth > edge ? ["the page scrolls sideways"] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !holder.checkVisibility()) continue;
    if (holder.closest(".unseen, .skip, .strip, noscript")) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const box = holder.closest("button, li, p, h1, h2, form, body").getBoundingClientRect();
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, edge)];
    const middle = (text.top + text.bottom) / 2;
    if (text.left < left - 1 || text.right > right + 1 || middle < box.top || middle > box.bottom)
      problems.push(texts.currentNode.data);
  }
  return problems;
}"""
# axe passes over lone letters and disabled buttons, which are most of a board.
_LOWEST_CONTRAST = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (c) => (c <= 10.31 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const behind = (node) => {
    const colour = channels(getComputedStyle(node).backgroundColor);
    return colour[3] === 0 ? behind(node.parentElement) : colour;
  };
  const hasText = (node) => [...node.childNodes].some((child) => child.data?.trim());
  return Math.min(...[...document.querySelectorAll("body *")].filter(hasText).map((node) => {
    const ratio = light(channels(getComputedStyle(node).color)) / light(behind(node));
    return Math.max(ratio, 1 / ratio);
  }));
}"""

expect.set_options(timeout=20_000)


@contextlib.contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    assert program, "These tests need Chromium on the PATH."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        browser.close()


def choose(page, **preferences):
    """Set this screen's theme or size without moving the focus."""
    for name, value in preferences.items():
        page.locator(f"input[name={name}][value='{value}']").dispatch_event("click")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seen(control):
    """As a person would before pressing it: the page takes no press that is quicker than that."""
    expect(control).to_be_visible()
    control.page.wait_for_timeout(REACTION_SECONDS * 1000)
    return control


def unhurried(page):
    """As if each press from now on came long after the last change."""
    page.evaluate(
        "() => { Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 1e12}) }"
    )
    return page


def in_phase(page, phase):
    expect(page.locator("body")).to_have_attribute("data-phase", phase)


def axe_findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("async how => (await axe.run(how)).violations", _AXE)
    return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]


def lowest_contrast(page):
    return page.evaluate(_LOWEST_CONTRAST)


def cut_off(page):
    """Every piece of text that is outside its box or the window. The strip only has excerpts."""
    return page.evaluate(_CUT_OFF)


def announced(page):
    return page.locator("[aria-live] > *").all_text_contents()


def tab_to(page, target):
    """Reach a control as someone with only a keyboard would."""
    expect(target).to_be_visible()
    for _ in range(60):
        if target.evaluate("node => node.contains(document.activeElement)"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The Tab key never reaches {target}.")
