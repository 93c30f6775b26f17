"""Every setting can be wished for, and the reply says what then holds."""

import re

import pytest

from host.dialogue import wishes
from host.games import all_games
from host.phrasing.phrasebook import Phrasebook, phrases
from host.settings.options import Choice, Number, Switch
from host.understanding.meaning import Context, Intent
from tests.support.evidence import meaning
from tests.support.scripted_table import ScriptedTable

OPTIONS = ScriptedTable().home.settings.options
NOT_WISHED = {"last_players", "engine", "microphone", "speaker", "age", "card_value"}
WISHED = sorted(OPTIONS.keys() - NOT_WISHED)
DIRECTIONS = ("more", "less", "most", "least", "on", "off", "normal")


def wish(key, to=None, **slots):
    return Intent("set", key, slots=slots | ({"to": to} if to else {}))


def value_of(table, key):
    return OPTIONS[key].of(table.home.settings.values)


def guess(table, intent):
    return Phrasebook().word(wishes.guess(table.session.evening, intent)).shown


@pytest.mark.parametrize(
    ("key", "before", "to", "after"),
    [
        ("volume", 1, "2", 2),
        ("volume", 1, "more", 1.25),
        ("volume", 1, "least", 0.1),
        ("volume", 2, "normal", 1),
        ("speed", 1, "0.5", 0.5),
        ("speed", 2.9, "more", 3),
        ("speed", 1, "most", 3),
        ("think_time", 30, "45", 45),
        ("think_time", 30, "more", 45),
        ("think_time", 30, "less", 15),
        ("think_time", 15, "less", 15),
        ("think_time", 10, "less", 10),
        ("think_time", 30, "off", 0),
        ("think_time", 0, "on", 30),
        ("think_time", 60, "on", 60),
        ("think_time", 0, "more", 0),
        ("think_time", 0, "less", 30),
        ("deal_gap", 1.5, "more", 2),
        ("deal_gap", 1.5, "faster", 1),
        ("verbosity", "normal", "less", "brief"),
        ("cue_words", "never", "on", "always"),
        ("bot_strength", "matching", "more", "hard"),
        ("bot_strength", "hard", "less", "medium"),
        ("pack", "everyday", "less", "children"),
        ("naming", "any", "on", "name_first"),
        ("clues", True, "off", False),
        ("clues", True, "on", True),
        ("extra_time", {}, "more", {"everyone": "double"}),
    ],
)
def test_a_wish_gives_its_value(key, before, to, after):
    table = ScriptedTable(**{key: before})
    table.mean(wish(key, to))
    assert value_of(table, key) == after


@pytest.mark.parametrize("key", WISHED)
def test_every_wish_is_answered_and_guessed_in_sentences(key):
    entry = OPTIONS[key].for_one()
    choices = entry.choices if isinstance(entry, Choice) else ("2",) * isinstance(entry, Number)
    table = ScriptedTable()
    table.mean(Intent("names", "Ada"))
    for to in (None, *DIRECTIONS, *choices):
        asked, said = guess(table, wish(key, to)), table.mean(wish(key, to))
        assert re.fullmatch(r"[A-Z][^_:{]+\?", asked)
        assert re.fullmatch(r"[A-Z][^_:{]+[.?]", said)
        assert table["phase"] == "setup"


@pytest.mark.parametrize("key", WISHED)
def test_a_wish_with_no_value_is_told_words_that_work(key):
    table = ScriptedTable()
    said = table.mean(wish(key))
    assert table.home.settings.values == {}
    words = re.search(r'To change that, say.* "(.*)"', said)[1]
    meant = meaning(words, Context(None, "setup", ("Ada", "Ben")), typed=True)
    assert [one.option.key for one in wishes.of(table.session.evening, meant)] == [key]


def test_every_setting_has_wording_of_its_own():
    worded = {key for file in ("settings", *all_games()) for key in phrases(file)["wishes"]}
    assert worded >= {*WISHED, *(key for key in OPTIONS if isinstance(OPTIONS[key], Switch))}


@pytest.mark.parametrize(
    ("intent", "limits"),
    [
        (wish("volume", "11"), "The volume goes from 0.1 to 2."),
        (wish("deal_gap", "off"), "The gap between letters goes from 0.5 to 30 seconds."),
        (wish("clock", "900"), "The thinking time goes from 0 to 600 seconds, in whole numbers."),
        (wish("voice", "off"), "I can't do that with my voice."),
    ],
)
def test_what_cannot_be_had_changes_nothing(intent, limits):
    table = ScriptedTable("nonchalant")
    before = dict(table.session.evening.settings)
    assert table.mean(intent).startswith(limits)
    assert table.session.evening.settings == before


@pytest.mark.parametrize(
    ("game", "players", "clocks"),
    [
        ("nonchalant", ["Ada", "Ben"], {"think_time"}),
        ("noggin", ["Ada", "Ben"], {"buzz_time"}),
        ("noggin", ["Ada"], {"solo_time"}),
        ("nonchalant", [], {"think_time"}),
        (None, [], {"think_time", "solo_time"}),
    ],
)
def test_the_clock_is_that_of_the_game_and_the_table(game, players, clocks):
    table = ScriptedTable(game, players, live=True)
    table.mean(wish("clock", "off"))
    assert {key for key in OPTIONS if value_of(table, key) == 0 and key.endswith("time")} == clocks
    table.mean(wish("clock", "on"))
    assert all(value_of(table, key) == OPTIONS[key].default for key in clocks)


def test_the_reply_says_what_holds():
    table = ScriptedTable("nonchalant", live=True)
    assert guess(table, wish("clock", "off")) == "Turn the thinking clock off?"
    assert table.mean(wish("clock", "off")).startswith("There's no thinking clock now. Say ready")
    assert guess(table, Intent("volume", "louder")) == "Shall I be louder?"
    assert table.mean(Intent("volume", "louder")) == "I'll be louder, at volume 1.25."
    assert table.mean(Intent("volume", "normal")) == "I'm at normal volume."
    table.mean(wish("extra_time", "double", player="Ben"))
    assert table.type("settings") == (
        "Ben gets double time. There's no thinking clock now. Say ready when you are. "
        "The rest is standard."
    )


def test_one_players_clock_is_their_extra_time():
    table = ScriptedTable("nonchalant")
    table.mean(wish("clock", "off", player="Ben"))
    assert (value_of(table, "extra_time"), value_of(table, "think_time")) == (
        {"Ben": "unlimited"},
        30,
    )


def test_a_rule_of_the_other_game_is_remembered(home):
    table = ScriptedTable("nonchalant", home=home)
    assert "when you play Noggin" in table.mean(wish("deal_gap", "3"))
    assert value_of(ScriptedTable(home=home), "deal_gap") == 3


def test_a_head_start_for_nobody_asks_who():
    table = ScriptedTable("noggin")
    assert table.mean(wish("head_start", "on")) == "Who is that for?"
    assert table.say("Ben").startswith("There's a head start for Ben.")
    assert table.mean(wish("head_start", "off")).startswith("Only children get a head start.")
    assert value_of(table, "head_start") == []


def test_no_penalties_for_nobody_is_for_all():
    table = ScriptedTable("noggin")
    table.mean(wish("no_penalties", "on"))
    assert value_of(table, "no_penalties") == ["Ada", "Ben"]


def test_the_bots_in_play_change_strength(home):
    table = ScriptedTable("nonchalant", ["Ada"], bots=1, home=home)
    table.mean(wish("bot_strength", "less"))
    table.close()
    seats = ScriptedTable(home=home, resume=True).game_state.table.seats
    assert [seat.bot for seat in seats] == [None, "easy"]
