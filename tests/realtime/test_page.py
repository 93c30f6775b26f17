"""The page beside real speech: its captions, and Hush."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium, seen
from tests.support.live_table import LIGHT, LiveTable
from tests.support.sound_card import loud_seconds

pytestmark = pytest.mark.realtime


def test_speech_is_captioned_and_hush_silences_the_host(card, voice, home):
    game = ("nonchalant", "--players", "Ada,Ben", "--web", "--port", "0")
    rules = {"speed": 0.7, "all_letters_free": True}
    with chromium() as browser, LiveTable(card, voice, home, *game, **LIGHT | rules) as table:
        table.wait_for_phase("turn")
        page = browser.new_page()
        page.goto(re.search(r"http://\S+", table.errors)[0])
        expect(page.locator("#listening")).to_have_text("Listening")
        table.insist("Cover zulu.", "Cover Z.", until=lambda s: s["turn"] == "Ben", meaning="zulu")
        expect(page.locator("#heard")).to_contain_text("Heard:")
        expect(page.locator("#said")).to_contain_text("Z, zulu.")

        with card.tap() as speaker:
            seen(page.get_by_role("button", name="Rules")).click()
            expect(page.locator("#said")).to_contain_text("highest total")
            while loud_seconds(speaker.samples) < 0.5:
                table.happens(lambda _: False, 0.1)
            seen(page.get_by_role("button", name="Hush")).click()
            table.wait_until(lambda _: "highest total" in table.said)
        # Read right out at this speed, the rules are loud for over twenty seconds.
        assert loud_seconds(speaker.samples) < 10
        expect(page.locator("#said")).to_contain_text("highest total")
