"""The speaker is fed back into the microphone at full volume."""

import pytest

from host.audio.sound import RATE
from host.synthesis import Voice
from tests.support.live_table import QUICK, LiveTable
from tests.support.scripted_table import ScriptedTable
from tests.support.sound_card import VirtualCard, loud_seconds

pytestmark = pytest.mark.realtime

# At this verbosity the host says most: "Challenge!", "cover bravo", and every letter.
RULES = {"short": True, "verbosity": "full", "speed": 1.7}


@pytest.fixture
def card():
    with VirtualCard(echo=True) as echoing:
        yield echoing


def typed_move(state):
    free = state["available"]
    return {
        "turn": "challenge" if len(free) < 22 else f"cover {free[1]}",
        "answer": "backfired",
        "pick": "pick N" if state["list_card"] == "DEF" else "pick D",
    }[state["phase"]]


def the_game_with_no_sound():
    """The typed moves, each with how much was said before it, and all that the host says."""
    table, moves = ScriptedTable("nonchalant", seed=2, **QUICK | RULES), []
    while not table["winners"]:
        moves.append((len(table.log), typed_move(table.state)))
        table.type(moves[-1][1])
    return moves, [(one.event, one.say) for one in table.log]


def test_a_whole_game_yields_no_action_from_the_hosts_own_voice(card, voice, home):
    moves, expected = the_game_with_no_sound()
    game = ("nonchalant", "--players", "Ada,Ben", "--seed", "2")
    with card.tap("table.monitor") as room, LiveTable(card, voice, home, *game, **RULES) as table:
        for said_by_then, move in moves:
            table.wait_until(lambda _, count=said_by_then: len(table.news) >= count)
            # Time for the last words to come back and be taken for a player's.
            table.happens(lambda _: False, 1)
            table.type(move)
        table.wait_until(lambda state: state["winners"])
        assert table.news == expected
        assert loud_seconds(room.samples) > 15
        # It was listening all along.
        table.insist("What's the score?", "Host, score.", until=lambda _: table.news != expected)


def test_stop_silences_the_host(card, voice, home):
    game = ("nonchalant", "--players", "Ada,Ben")
    rules = {"speed": 0.7, "all_letters_free": True}
    with LiveTable(card, voice, home, *game, **rules) as table, Voice() as hosts_voice:
        table.wait_for_phase("turn")
        table.insist("Cover bravo.", "Cover zulu.", until=lambda state: state["turn"] == "Ben")
        with card.tap() as speaker:
            table.type("rules")
            while loud_seconds(speaker.samples) < 1:
                assert not table.happens(lambda _: "highest total" in table.said, 0.2)
            for attempt, words in enumerate(["Stop.", "Host, stop.", "Be quiet."] * 3):
                table.speak(words, attempt)
                if table.happens(lambda _: "highest total" in table.said, 2):
                    break
        table.wait_until(lambda _: table.saw("hush"))
        rules = next(event["say"] for event in table.events if "highest total" in event["say"])
        whole = loud_seconds(hosts_voice.render(rules, speed=0.7).at(RATE))
        assert loud_seconds(speaker.samples) < 0.9 * whole
