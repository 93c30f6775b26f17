"""Every phase of real games, in every theme, wide and narrow."""

import re

import pytest
from playwright.sync_api import expect

from host import understanding
from host.dialogue.announcements import Status
from tests.support.browser import THEMES, axe_findings, choose, cut_off, lowest_contrast
from tests.support.phases import every_phase

pytestmark = pytest.mark.slow

WIDE = {"width": 1280, "height": 720}
# What is left of 1280 by 1024 at 400% zoom.
NARROW = {"width": 320, "height": 256}


def test_every_phase_is_accessible(served, new_page, home):
    page, seen = new_page(served.view.url, reduced_motion="reduce"), []
    page.get_by_text("History", exact=True).click()
    for table in every_phase(home):
        for announcement in table.log[-3:]:
            served.view.show(announcement)
        served.view.status(Status(listening=True, seconds_left=len(seen) + 1))
        expect(page.locator("#seconds")).to_have_text(str(len(seen) + 1))
        expect(page.locator("body")).to_have_attribute("data-phase", table["phase"])
        expect(page.locator("body")).not_to_contain_text(re.compile("undefined|null|NaN|false"))
        seen.append((table["game"], table["phase"]))
        for theme in THEMES:
            choose(page, theme=theme)
            assert axe_findings(page) == [], (table["phase"], theme)
            assert lowest_contrast(page) >= 7, (table["phase"], theme)
        for window in (NARROW, WIDE):
            page.set_viewport_size(window)
            for size in (200, 100):
                choose(page, size=size)
                assert cut_off(page) == [], (table["phase"], window, size)

    for game in ("nonchalant", "noggin"):
        assert {phase for one, phase in seen if one in (game, None)} >= set(
            understanding.phases(game)
        )
