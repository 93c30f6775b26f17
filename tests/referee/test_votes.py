import errno
import json
import shutil
from pathlib import Path

import pytest

from host.english.text import ALPHABET
from host.games.noggin import examples, judging
from host.games.nonchalant.judging import rule as rule_on_word
from host.packs import label_key
from host.packs.pack import Category
from host.phrasing.phrasebook import Phrasebook
from host.referee import Referee, votes

VERSION_1 = Path(__file__).with_name("fixtures") / "votes-1.json"


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copy(VERSION_1, tmp_path / "votes.json"))


def as_fruit(referee, answer, available=ALPHABET):
    return rule_on_word(referee, answer, Category("a fruit"), available).verdict


def trouble(referee):
    return Phrasebook().word(referee.trouble()).shown


def test_version_1_opens(file):
    referee = Referee(file)
    assert (as_fruit(referee, "chair"), as_fruit(referee, "tomato")) == ("yes", "no")
    assert judging.rule(referee, "ablorm", "bookend", "AM").verdict == "yes"
    assert judging.rule(referee, "muffin anchor", "association", "AM").verdict == "yes"
    assert referee.trouble() is None


def test_a_vote_lasts_and_covers_other_wordings(tmp_path):
    Referee(tmp_path / "new" / "votes.json").remember(label_key("Fruits"), "the blorps", True)
    later = Referee(tmp_path / "new" / "votes.json")
    verdict = rule_on_word(later, "blorp", Category("a fruit"), ALPHABET)
    assert (verdict.verdict, verdict.known) == ("yes", True)
    assert rule_on_word(later, "blorp", Category("a fish"), ALPHABET).verdict == "unsure"


def test_a_vote_never_beats_the_letters(file):
    assert as_fruit(Referee(file), "chair", "HAIR") == "no"
    assert judging.rule(Referee(file), "ablorm", "bookend", "AB").check == "letters"


def test_a_word_voted_real_is_real_on_every_card(file):
    assert judging.rule(Referee(file), "ablorm", "middle", "LO").verdict == "yes"
    assert Referee(file).is_word("ablorm")


def test_what_was_voted_out_is_not_offered(referee):
    best = examples.answers(referee, "bookend", "AM")[0]
    referee.remember(judging.vote_topic("bookend"), best, False)
    referee.remember(label_key("a fruit"), "apple", False)
    assert best not in examples.answers(referee, "bookend", "AM")
    assert "apple" not in referee.members(Category("a fruit"))


def test_the_latest_vote_holds(file):
    Referee(file).remember(label_key("a fruit"), "chair", False)
    assert as_fruit(Referee(file), "chair") == "no"


def test_forgetting(file):
    referee = Referee(file)
    assert (referee.forget(), referee.forget()) == (4, 0)
    assert as_fruit(referee, "tomato") == as_fruit(Referee(file), "tomato") == "yes"


def test_two_hosts_keep_each_others_votes(file):
    one, other = Referee(file), Referee(file)
    assert as_fruit(one, "chair") == as_fruit(other, "chair") == "yes"
    one.remember(label_key("a fruit"), "blorp", True)
    other.remember(label_key("a fruit"), "zorb", True)
    assert as_fruit(Referee(file), "blorp") == as_fruit(Referee(file), "zorb") == "yes"


@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS])
def test_votes_that_cannot_be_saved_still_hold_and_it_is_said_once(file, monkeypatch, cause):
    def fail(path, text):
        raise OSError(cause, "no room")

    monkeypatch.setattr(votes, "write_atomically", fail)
    referee = Referee(file)
    referee.remember(label_key("a fruit"), "blorp", True)
    assert "can't save votes in votes.json" in trouble(referee)
    referee.remember(label_key("a fruit"), "zorb", True)
    assert referee.trouble() is None
    assert as_fruit(referee, "blorp") == "yes"
    assert referee.forget() == 6
    assert as_fruit(referee, "chair") == "no"


def test_a_damaged_file_is_kept_and_what_is_readable_is_used(file):
    damaged = file.read_text().replace('"tomato", "stands": false}', "\0\0")
    file.write_text(damaged)
    referee = Referee(file)
    referee.remember(label_key("a fruit"), "blorp", True)
    assert "damaged" in trouble(referee)
    assert len(json.loads(file.read_text())["votes"]) == 4
    assert file.with_name("votes.json.damaged").read_text() == damaged


@pytest.mark.parametrize("data", [b"", b"[]", b"\xff\xfe\x00", b"[" * 9999, b'{"votes": [1]}'])
def test_nothing_in_the_file_stops_play(file, data):
    file.write_bytes(data)
    referee = Referee(file)
    assert as_fruit(referee, "tomato") == "yes"
    assert "damaged" in trouble(referee)


def test_a_folder_in_its_place_does_not_stop_play(tmp_path):
    referee = Referee(tmp_path)
    referee.remember(label_key("a fruit"), "blorp", True)
    assert as_fruit(referee, "blorp") == "yes"
    assert "can't read" in trouble(referee)


def test_a_newer_file_is_named_and_left_alone(file):
    newer = file.read_text().replace('"version": 1', '"version": 2')
    file.write_text(newer)
    referee = Referee(file)
    referee.remember(label_key("a fruit"), "blorp", True)
    assert (as_fruit(referee, "blorp"), as_fruit(referee, "chair")) == ("yes", "no")
    assert referee.forget() == 1
    assert "votes.json are from a newer wordhost" in trouble(referee)
    assert file.read_text() == newer
