"""A screen reader speaks in place of the host, and the microphone hears it."""

import pytest

from host.synthesis import Voice
from tests.support.live_table import LIGHT, LiveTable

pytestmark = pytest.mark.realtime


def test_its_voice_makes_no_move_but_a_player_who_says_the_same_does(card, voice, home):
    game = ("nonchalant", "--players", "Ada,Ben")
    rules = {"screen_reader": True, "all_letters_free": True}
    with LiveTable(card, voice, home, *game, **LIGHT | rules) as table, Voice() as reader:
        table.wait_for_phase("turn")
        table.insist("Cover zulu.", "Cover Z.", until=lambda s: s["turn"] == "Ben", meaning="zulu")
        # After a long line the reader is behind, so a slow machine cannot make it seem late.
        for line in ("rules", "cover B", "undo"):
            table.type(line)
        table.wait_until(lambda _: "Undone" in table.said and table.events[-1]["waiting"])
        shown = table.news
        assert "B, bravo." in shown[-2].say
        card.say(reader.render("Ben covered B,", voice=1))
        table.happens(lambda _: False, 1)
        table.speak("Bravo.")
        card.say(reader.render(shown[-1].say, voice=1))
        assert not table.happens(lambda _: table.news != shown, 5)
        table.insist(
            "Bravo.", "Cover bravo.", until=lambda s: "B" not in s["available"], meaning="bravo"
        )
