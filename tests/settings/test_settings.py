from contextlib import suppress
from random import Random

import pytest

from host.errors import HostError
from host.games import house_rules
from host.settings import Settings
from tests.support.chaos import mutated
from tests.support.scripted_table import ScriptedTable

CLEAN = (
    'version = 1\nspeed = 1.5\ncue_words = "always"\nshort = true\n\n[extra_time]\nBen = "double"\n'
)
VALUES = {"speed": 1.5, "cue_words": "always", "short": True, "extra_time": {"Ben": "double"}}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def read(path, data):
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return Settings(house_rules(), path)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n\r\n"),
        "Our settings\n" + CLEAN,
        f"```toml\n{CLEAN}```",
        CLEAN.replace('"always"', "always."),
        CLEAN.replace('"', ""),
        CLEAN.replace(" = ", ": "),
        CLEAN.replace("true", "Yes").replace("cue_words", "Cue-Words").replace("1.5", "1,5"),
        CLEAN.replace('"always"', "\u201cALWAYS\u201d"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(path, data):
    settings = read(path, data)
    assert (settings.values, settings.problems) == (VALUES, [])


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ("speed = 9", "a number from 0.5 to 3"),
        ("speed = nan", "a number from 0.5 to 3"),
        ('cues = "loud"', "normal, low, long or spoken"),
        ("sped = 1", "the nearest is speed"),
        ('card_value = "ABD:3"', "ABC, DEF"),
        ("just words", "Line 2"),
    ],
)
def test_a_bad_value_is_named_and_costs_no_other(path, entry, problem):
    settings = read(path, f"volume = 0.5\n{entry}\n")
    assert problem in settings.problems[0]
    assert settings.values == {"volume": 0.5}


def test_an_8_bit_file_is_refused_with_the_cure_and_left_alone(path):
    data = CLEAN.replace("Ben", '"Zoë"').encode("cp1252")
    settings = read(path, data)
    assert "line 7: an accent or sign is not in UTF-8; save" in settings.problems[0]
    with pytest.raises(HostError, match="UTF-8"):
        settings.remember(settings.change("volume", "0.5").key)
    assert path.read_bytes() == data


def test_a_change_keeps_what_people_wrote(path):
    settings = read(path, "# Gran likes it slow\n" + CLEAN)
    settings.remember(settings.change("volume", "0.5").key)
    assert "# Gran likes it slow" in path.read_text()
    assert Settings(house_rules(), path).values == VALUES | {"volume": 0.5}


def test_a_newer_file_is_refused_by_name_and_left_alone(path):
    settings = read(path, "version = 2\nspeed = 2\n")
    assert "settings.toml is format 2" in settings.problems[0]
    with pytest.raises(HostError, match="newer"):
        settings.remember("speed")
    assert (settings.speed, path.read_text()) == (1, "version = 2\nspeed = 2\n")


def test_a_huge_file_is_refused(path):
    assert "limit" in read(path, "#" * 100_000).problems[0]


def test_mutated_files_give_only_allowed_values(path):
    random = Random(1)
    for _ in range(150):
        settings = read(path, mutated(CLEAN.encode(), random))
        assert all(settings.options[k].parse(v) == v for k, v in settings.values.items())
        with suppress(HostError):
            settings.remember("volume")


def test_changes_by_voice_take_effect_and_are_remembered(home):
    table = ScriptedTable("nonchalant", home=home)
    table.say("speak faster", "be brief", "give Ben double time", "A B C is worth five")
    assert table["card_values"]["ABC"] == 5
    assert "next game" in table.say("short game")
    assert "from 0 to 600" in table.say("set the thinking time to 900 seconds")
    table.close()
    table = ScriptedTable("nonchalant", home=home, live=True)
    assert (table.home.settings.speed, table.home.settings.verbosity) == (1.2, "brief")
    assert (table["rounds"], table.session.timer.seconds) == (3, 50)


@pytest.mark.parametrize("heading", ["", "[settings]\n"])
def test_a_setting_added_at_the_foot_is_read_and_survives_a_change(path, heading):
    settings = read(path, f"{CLEAN}{heading}volume = 0.5\nSpeed = 2\n")
    expected = VALUES | {"volume": 0.5, "speed": 2}
    assert (settings.values, settings.problems) == (expected, [])
    for key, value in {"extra_time": {"Ada": "double"}, "speed": 3}.items():
        settings.change(key, value)
        settings.remember(key)
        expected[key] = value
        assert Settings(house_rules(), path).values == expected


def test_a_player_may_have_the_name_of_a_setting(path):
    settings = read(path, f'{CLEAN}Short = "double"\n')
    assert settings.values["extra_time"] == {"Ben": "double", "Short": "double"}


def test_one_bad_entry_is_named_and_the_rest_of_its_table_holds(path):
    settings = read(path, f'{CLEAN}Ada = ["lots"]\n')
    assert settings.values == VALUES
    [problem] = settings.problems
    assert "Ada: lots" in problem
    assert "Ben" not in problem
