"""Words reach the disk only once they are somebody's answer."""

import shutil
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from host.games import all_games
from host.games.noggin.events import Called
from host.games.noggin.judging import ANSWER_WORDS
from host.games.noggin.state import Deck
from host.storage import save_format
from host.storage.save_format import load
from host.system import log
from host.understanding.meaning import Intent
from tests.support import chaos
from tests.support.evidence import meant
from tests.support.scripted_table import ScriptedTable

THREE = ("Ada", "Ben", "Cleo")


def stored(home):
    return "".join(path.read_text() for path in home.rglob("*") if path.is_file()).lower()


def saved(home):
    """The history that a resume would find, if the host were killed now."""
    (path,) = home.glob("saves/*.jsonl")
    save = load(path, path.read_text())
    assert not save.damaged
    return save.history


def after_a_kill(home):
    copy = shutil.copytree(home, home.with_name("copy"), dirs_exist_ok=True)
    return ScriptedTable(home=copy, resume=True, live=True)


@pytest.fixture
def race(home, monkeypatch):
    """Bookend, D and E."""
    deck = Deck(("T", "E", "N", "D", "E", "bookend", "C", "A", "T", "bookend"), 2)
    noggin = replace(all_games()["noggin"], shuffle=lambda table, seen: deck)
    monkeypatch.setitem(all_games(), "noggin", noggin)
    table = ScriptedTable("noggin", THREE, home=home, live=True)
    while table["phase"] == "deal":
        table.wait()
    return table


@pytest.fixture
def challenge(home):
    table = ScriptedTable("nonchalant", THREE, home=home, all_letters_free=True)
    table.type("cover z", "challenge")
    return table


def in_the_voice_of(table, name):
    table.home.voices.chances = lambda *_: {name: 1.0}
    table.home.voices.learn = lambda *_: None


def overhear(table, words):
    return table.half_hear(words, voiceprint=object())


class TestNoggin:
    @pytest.mark.parametrize("then", [(), ("",), ("undo", "yes"), ("undo", "yes", "redo", "")])
    def test_an_unclaimed_call_is_never_stored(self, race, home, then):
        assert "Whose?" in race.say("divorce")
        race.type(*then)
        assert after_a_kill(home)["phase"] == "race"
        race.close()
        assert "divorce" not in stored(home)

    def test_a_claimed_call_is_stored_and_can_be_undone_after_a_resume(self, race, home):
        race.say("divorce", "Ben")
        table = after_a_kill(home)
        assert table.game_state == race.game_state
        table.type("undo")
        assert (table["phase"], table["call"]) == ("claim", "divorce")
        table.type("redo")
        assert table["scores"]["Ben"] == 1

    def test_an_answer_that_waits_behind_talk_survives_a_kill(self, race, home):
        moment = race.moment
        race.say("divorce")
        race.say("Ada, dance", moment=moment)
        assert after_a_kill(home)["scores"]["Ada"] == 1
        assert "divorce" not in stored(home)

    def test_talk_in_a_known_voice_that_is_voted_down_is_not_stored(self, race, home):
        in_the_voice_of(race, "Ben")
        overhear(race, "dorple")
        assert race["phase"] == "vote"
        race.type("no", "no")
        assert race["phase"] == "race"
        race.close()
        assert "dorple" not in stored(home)

    def test_an_older_save_that_stops_in_mid_claim_plays_on(self, race, home):
        race.say("divorce")
        (path,) = home.glob("saves/*.jsonl")
        race.close()
        history = saved(home)
        step = history.add(history.next_number, [Called(race.game_state.call)], by_player=True)
        path.write_text(path.read_text() + save_format.step_line(step, step.events))
        table = ScriptedTable(home=home, resume=True, live=True)
        assert "Divorce. Whose?" in table.said
        table.wait()
        assert saved(home).head.state == table.game_state


class TestNonchalant:
    def test_a_read_back_is_stored_only_when_it_is_agreed(self, challenge, home):
        assert "Right?" in challenge.say("my word is divorce")
        assert after_a_kill(home)["phase"] == "answer"
        challenge.say("no", "my word is walrus")
        assert "walrus" not in stored(home)
        challenge.say("yes")
        assert "walrus" in stored(home)
        assert "divorce" not in stored(home)

    def test_a_correction_that_the_table_denies_is_not_stored(self, challenge, home):
        challenge.say("my word is divorce", "no", "my word is walrus", "no")
        assert challenge["phase"] == "vote"
        challenge.say("no")
        assert after_a_kill(home)["scores"] == challenge["scores"] != dict.fromkeys(THREE, 0)
        challenge.close()
        assert "walrus" not in stored(home)

    def test_undoing_a_read_back_still_forfeits_the_record(self, challenge, home):
        challenge.say("my word is divorce")
        challenge.type("host, undo", "yes")
        assert not saved(home).sets_record


class Talker:
    """Says marker words that nobody ever owns, amid random play."""

    def __init__(self, random):
        self.random = random
        self.markers = ("zq" + "".join(rest) + "qz" for rest in product("bdfgk", repeat=4))
        self.planted, self.taken_up = [], 0

    def talk(self, table):
        self.planted.append(marker := next(self.markers))
        words = marker
        if table["game"] == "noggin" and table["action"]:
            first, last = table["letters"].lower()
            shapes = {"bookend": first + marker + last, "middle": f"z{first}{marker}{last}z"}
            one_word = shapes.get(table["action"], marker)
            pair = f"{first}{marker} {last}{marker}"
            words = one_word if ANSWER_WORDS[table["action"]] == 1 else pair
        table.hear(meant(Intent("answer", words, bare=True), text=words))
        self.taken_up += marker in repr(table.game_state)

    def may_talk(self, state):
        """Not where the words could only be one player's call: on their floor or their turn."""
        race = getattr(state, "race", None)
        theirs = race and (race.turn is not None or any(not call.words for call in race.calls))
        return len(state.table.humans) > 1 and not theirs

    def act(self, table):
        state, roll = table.game_state, self.random.random()
        if "zq" in (state.overheard or ""):
            # Anything but owning it.
            lines = ("", "", "no", "no", "host, undo", "host, redo", "loser pays on", "Ada, blorp")
            line = self.random.choice(lines[: -1 if table["game"] == "nonchalant" else None])
            table.type(line)
            if "Undo it?" in table.said:
                table.type("yes")
        elif roll < (0.4 if state.phase in ("race", "answer") else 0.05) and self.may_talk(state):
            self.talk(table)
        elif roll > 0.93:
            if "Undo it?" in table.type(self.random.choice(("host, undo", "host, redo"))):
                table.type("yes")
        else:
            chaos.act(table, self.random, wildness=0)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["nonchalant", "noggin"])
def test_no_marker_is_ever_stored_and_all_else_is(game, seed, home):
    talker = Talker(Random(seed))
    with log.recording():
        log.begin_writing()
        table = ScriptedTable(game, THREE, seed % 2, seed, home, live=True)
        for step in range(160):
            if table["winners"]:
                break
            talker.act(table)
            assert "zq" not in stored(home)
            if step % 4 == 0:
                on_disk, state = saved(home).head.state, table.game_state
                assert (on_disk.scores, on_disk.table.rules) == (state.scores, state.table.rules)
            if step % 50 == 49:
                scores = table["scores"]
                table.close()
                table = ScriptedTable(home=home, resume=True, live=True)
                assert "damaged" not in table.said
                assert sum(table["scores"].values()) >= sum(scores.values()) - 1
        table.close()
    assert "Play began" in log.path().read_text()
    assert "zq" not in stored(home)
    assert talker.taken_up >= 3
