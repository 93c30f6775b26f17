import errno
import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from host.errors import HostError
from host.games import all_games
from host.games.events import SHARED_EVENTS
from tests.support import chaos
from tests.support.killing import kill_and_resume
from tests.support.scripted_table import ScriptedTable

TWO_ROUNDS = ("b", "challenge", "bob", "flip z", "d", "challenge", "dad", "flip x", "q")
VERSION_1 = Path(__file__).parent / "version-1"


def play(home, *lines, game="nonchalant"):
    table = ScriptedTable(game, home=home, all_letters_free=True)
    table.type(*lines)
    table.close()
    return table


@pytest.fixture
def save(home):
    play(home, *TWO_ROUNDS)
    (path,) = home.glob("saves/*.jsonl")
    return path


def resume(home):
    return ScriptedTable(home=home, resume=True)


def test_a_resume_recaps_the_position(home, save):
    table = resume(home)
    assert "Ada 2 and Ben 1. Round 3 of 9." in table.said
    assert "Undone: Ada covered Q" in table.type("undo")


def test_the_greeting_offers_unfinished_games_and_a_new_game_overwrites_none(home, save):
    os.utime(save, (save.stat().st_mtime - 86_400,) * 2)
    play(home, "", game="noggin")
    table = ScriptedTable(home=home)
    assert "1: Noggin with Ada and Ben, from today. 2: Nonchalant" in table.said
    table.say("resume the second one")
    assert table["round"] == 3


def test_a_finished_game_is_not_resumed(home):
    play(home, "finish now", "yes")
    with pytest.raises(HostError, match="no unfinished game"):
        resume(home)


def test_a_save_that_an_editor_rewrote_is_not_damaged(home, save):
    save.write_bytes(b"\xef\xbb\xbf" + save.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert "damaged" not in resume(home).said


class TestDamage:
    def test_a_torn_last_line_loses_only_itself(self, home, save):
        torn = save.read_bytes()[:-20]
        save.write_bytes(torn)
        table = resume(home)
        assert f"{save.name} is damaged" in table.said
        assert (table["round"], len(table["available"])) == (3, 26)
        assert [path.read_bytes() for path in home.glob("saves/*.damaged*")] == [torn]
        table.type("k")
        table.close()
        table = resume(home)
        assert "damaged" not in table.said
        assert "K" not in table["available"]

    def test_any_one_line_can_be_lost_and_the_later_rounds_remain(self, home, save):
        rows = save.read_text().splitlines()
        for lost in range(len(rows) - 3):
            save.write_text("\n".join([*rows[:lost], "#" + rows[lost], *rows[lost + 1 :]]))
            table = resume(home)
            assert (table["round"], "Q" in table["available"]) == (3, False), lost
            table.close()

    def test_a_changed_value_is_noticed(self, home, save):
        save.write_text(save.read_text().replace('"points":2', '"points":9'))
        assert "damaged" in resume(home).said

    def test_an_unreadable_save_is_named_and_kept(self, home, save):
        save.write_bytes(b"\x00\xff not a save")
        with pytest.raises(HostError, match=save.name):
            resume(home)
        assert save.name in ScriptedTable(home=home).said
        assert save.read_bytes() == b"\x00\xff not a save"

    @pytest.mark.parametrize("game", ["nonchalant", "noggin"])
    def test_mutated_saves_open_or_are_refused(self, home, game):
        random = Random(1)
        table = ScriptedTable(game, bots=1, home=home, live=True)
        for _ in range(80):
            chaos.act(table, random, wildness=0)
        table.close()
        (path,) = home.glob("saves/*.jsonl")
        sound, opened = path.read_bytes(), 0
        for _ in range(15):
            shutil.rmtree(path.parent)
            path.parent.mkdir()
            path.write_bytes(chaos.mutated(sound, random))
            opened += chaos.resumes_or_refuses(home, random)
        assert opened > 10


def test_a_newer_save_is_refused_by_name_and_left_alone(home, save):
    save.write_text(newer := save.read_text().replace('"version":1', '"version":2'))
    with pytest.raises(HostError, match=f"{save.name} is format 2, from a newer"):
        resume(home)
    assert save.read_text() == newer


def test_a_full_disk_is_named_once_and_catches_up(home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    table = ScriptedTable("nonchalant", home=home, all_letters_free=True)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        assert "No space left" in table.type("b")
        assert "No space left" not in table.type("c")
    assert "Saving works again" in table.type("d")
    table.close()
    assert resume(home)["available"].startswith("AEF")


def test_a_home_that_cannot_be_written_is_named_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    table = ScriptedTable("nonchalant", home=tmp_path / "file" / "home")
    assert "can't save" in table.said
    assert "Ada is playing for 3" in table.type("b")
    assert "today only" in table.type("speak faster")
    for command in ("quit", "start again"):
        assert "it will be lost" in table.type(command)
        table.type("no")
    assert "could not save" in table.close()


def test_every_unfinished_game_is_counted_and_can_be_resumed(home, save):
    os.utime(save, (save.stat().st_mtime - 86_400,) * 2)
    for _ in range(10):
        play(home, "", game="noggin")
    table = ScriptedTable(home=home)
    assert "You have 11 games to finish. These are the latest." in table.said
    assert "4:" not in table.said
    table.say("resume 11")
    assert table["round"] == 3


def test_a_second_host_plays_on_from_a_copy(home, save):
    first, second = resume(home), resume(home)
    assert "open in another wordhost" in second.said
    first.type("k")
    second.type("j")
    first.close()
    second.close()
    letters = {one.save.history.head.state.round.gone for one in first.home.saves.unfinished([])}
    assert letters == {"KQ", "JQ"}


@pytest.mark.parametrize("text", ["{broken", '{"version": 2}'])
def test_records_that_cannot_be_read_are_named_and_left_alone(home, text):
    home.mkdir()
    (home / "records.json").write_text(text)
    table = ScriptedTable("noggin", home=home)
    assert "records.json" in table.said
    assert "Tonight" in table.type("finish now", "yes")
    assert (home / "records.json").read_text() == text


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_kill_at_any_moment_loses_no_acknowledged_move(home, seed):
    assert kill_and_resume(home, ["nonchalant", "noggin"][seed % 2], seed) > 0


@pytest.mark.parametrize("name", ["nonchalant", "noggin"])
def test_every_event_of_version_1_can_still_be_read(name):
    kinds = {kind.__name__: kind for kind in (*SHARED_EVENTS, *all_games()[name].events)}
    for kind, saved in json.loads((VERSION_1 / "events.json").read_text())[name].items():
        now = structs.fields(kinds[kind])
        assert {one.name for one in now if one.required} <= set(saved), kind
        assert {one.name for one in now} >= set(saved), kind


@pytest.mark.parametrize("name", ["nonchalant", "noggin"])
def test_the_files_of_version_1_open_whole(home, name):
    """These files are never regenerated: every later version must open them as they are."""
    (home / "saves").mkdir(parents=True)
    shutil.copy(VERSION_1 / f"{name}.jsonl", home / "saves")
    shutil.copy(VERSION_1 / "records.json", home)
    shutil.copy(VERSION_1 / "settings.toml", home)
    table = resume(home)
    expected = json.loads((VERSION_1 / "expected.json").read_text())[name]
    assert {key: table[key] for key in expected} == expected
    assert "damaged" not in table.said
    assert table.home.problems == []
    assert (table.home.settings.speed, table.home.settings.values["extra_time"]) == (
        1.2,
        {"Ben": "double"},
    )
    assert table.home.records.against_bots("Ada", "noggin") == {"hard": (0, 1)}
